ffwd(1)

# NAME

ffwd - fast-forward a process that is too long to play out

# SYNOPSIS

*ffwd* _PROBLEM_ [_FILE_]

*ffwd* _COMMAND_ _PROBLEM_ [_ARG_...]

# DESCRIPTION

ffwd solves three contest problems: _PROBLEM_ is *daggers*, *conductors* or
*shuffler*. _FILE_ is standard input when it is *-* or left out. Solving is
tolerant of layout and strict about meaning. Each problem and each command has
a *--help* with its defaults and an example. *--version* gives the version.

# COMMANDS

*ask* _PROBLEM_ _FILE_ _QUESTION_ [_ARG_...]
	Answer a question about any moment, one line for each argument. Daggers has
	*route* _LEVEL_...; Conductors has *who* _COMPARTMENT_..., *by* _TIME_...
	and *totals*; Shuffler has *index* _VALUE_..., *range* _FROM_ _COUNT_ and
	*left* _ROUNDS_ _INDEX_...

*explain* _PROBLEM_ [_FILE_] [*--format* text|json|svg] [*--from* _A_] [*--count* _N_]
	Show a window of levels, time units or rounds.

*validate* _PROBLEM_ [_FILE_...] [*--subtask* small]
	Check each file against the contest's exact layout and limits.

*gen* _PROBLEM_ [*--family* _F_] [*--size* _N_] [*--seed* _S_] [*--list*]
	Generate an input. The same arguments always give the same bytes.

*stress* _PROBLEM_ [_OPTION_...] -- _COMMAND_...
	Run a program on the samples and on growing inputs, and shrink the first
	that it fails. *--seed*, *--runs* and *--size* choose the inputs, and
	*--input* replays one file. *--time-limit* is in seconds of CPU time, and
	*--memory-limit* in resident MB. *--jobs* sets the runs at once. *--save*
	writes the shrunk input, over an existing file only with *--force*.
	*--format* is text or json. This is not a sandbox.

*bundle* _PROBLEM_
	Print the solution as one C file to submit to a judge.

*package* _PROBLEM_ *--output* _PATH_ [*--format* legacy|domjudge|2025-09] [*--seed* _S_] [*--force*]
	Write an ICPC problem package: a zip if _PATH_ ends in .zip, else a folder.

# EXIT STATUS

*0*
	Success.

*1*
	The input, or the program under test, is at fault.

*2*
	A wrong call or a system failure.

# EXAMPLE

	echo 10 3 3 5 6 | ffwd conductors
