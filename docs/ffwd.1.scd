ffwd(1)

# NAME

ffwd - fast-forward a process that is too long to play out

# SYNOPSIS

*ffwd* _PROBLEM_ [_FILE_]

*ffwd* _COMMAND_ _PROBLEM_ [_ARG_...]

# DESCRIPTION

ffwd solves three contest problems: _PROBLEM_ is *daggers*, *conductors* or
*shuffler*. For all but *ask*, *explain* and *bundle* it may be any other problem:
a folder with an input.layout, a reference, tests and so on, a zip of one, an ICPC
or Polygon package, or just a file that
ends in .layout. A source file in its place stands for its folder.

_FILE_ is standard input when it is *-* or left out. Solving is tolerant of
layout and strict about meaning, and *--threads* limits the processors that it
uses. Each problem and each command has a *--help* with its defaults and an
example. *--version* gives the version.

# COMMANDS

*ask* _PROBLEM_ _FILE_ _QUESTION_ [_ARG_...]
	Answer a question about any moment, one line for each argument. Daggers has
	*route* _LEVEL_...; Conductors has *who* _COMPARTMENT_..., *by* _TIME_...
	and *totals*; Shuffler has *index* _VALUE_..., *range* _FROM_ _COUNT_ and
	*left* _ROUNDS_ _INDEX_...

*explain* _PROBLEM_ [_FILE_] [*--view* process|method] [*--format* text|json|svg] [*--from* _A_] [*--count* _N_]
	Show a window of the process, or how the method gets its answer.

*hint* _PROBLEM_ [_NUMBER_]
	Give one hint. Each gives away a step more.

*validate* _PROBLEM_ [_FILE_...] [*--subtask* _NAME_]
	Check each file against the exact layout and limits.

*gen* _PROBLEM_ [*--family* _F_] [*--size* _N_] [*--seed* _S_] [*--subtask* _NAME_] [*--list*]
	Generate an input. The same arguments always give the same bytes.

*new* _FOLDER_ [_STATEMENT_ | *--clipboard*] [*--format* text|json]
	Make a problem folder from a statement: its layout, samples and limits. A
	whole round makes one for each problem.

*listen* [_FOLDER_] [*--port* _N_] [*--once*]
	Make a folder of each problem that Competitive Companion sends.

*template* _FOLDER_ brute|checker|interactor [*--force*]
	Write that part in Python, with all done but the idea.

*infer* [_STATEMENT_] [*--trace*] [*--format* text|json]
	Print only the layout. With *--trace*, first show how each sentence was read.

*test* _PROBLEM_ [*--watch*] [*--sanitize*] [_OPTION_...] _PROGRAM_
	Run a program on the samples and tests. With *--watch*, do so after each save,
	and then stress-test it.

*stress* _PROBLEM_ [_OPTION_...] _PROGRAM_ [_ARG_...] | -- _COMMAND_...
	Run a program on growing inputs, and shrink the first that it fails, unless
		*--no-shrink* is given. With no reference it checks what needs no answer, with sanitizers
	too unless *--no-sanitize* is given. *--runs*, *--seconds* and the options of *gen* choose the inputs;
	*--exhaustive* tries them all in order,
	*--input* replays files, and *--generator* is your own. *--save* writes the
	failing input, over an existing file only with *--force*, and *--keep* makes it
	a test. *--format* is text
	or json.

*check* _PROBLEM_ _INPUT_ _OUTPUT_
	Say whether an output is right, or where it first differs.

*judge* _PROBLEM_ [*--tests* _FOLDER_] [*--seed* _S_] [*--format* text|json|csv] [_PROGRAM_|_FOLDER_...]
	Score submissions, or with none the problem's own solutions.

*prepare* _FOLDER_ [*--seed* _S_] [*--tests* _N_] [*--seconds* _S_] [*--force*]
	Write a problem's tests, and try its solutions on them.

*bundle* _PROBLEM_
	Print the solution as one C file to submit to a judge.

*package* _PROBLEM_ *--output* _PATH_ [*--format* legacy|domjudge|2025-09|dmoj|sinol] [_OPTION_...]
	Write a problem package: a zip if _PATH_ ends in .zip, else a folder.
	*--scored* gives points for each subtask. *--license* and *--rights-owner*
	state its rights. It also takes *--seed*, *--force* and the two limits below.

# PROGRAMS

A _PROGRAM_ is an executable, or a source file in C, C++, Python, Java,
Kotlin, C#, JavaScript, Rust or Go. Your own runs with all your rights. A
submission to *judge*, and a program from a zip or a package, is confined unless
*--unconfined* is given; that needs Linux with Landlock.
*--time-limit* is in seconds of CPU time, and *--memory-limit* in resident MB.
*--jobs* sets the runs at once. *--reference* names a program that gives the
right answers, *--checker* one that judges them, and *--tolerance* the error
allowed in real numbers. *--protocol* is the checker's, testlib or icpc.
*--ignore-case* accepts yes for YES. *--input-file* and *--output-file* name
files that programs use in place of the standard streams. *--interactor* talks
with the program. *--fresh* uses no build cache, and a new process for every run.

# EXIT STATUS

*0*
	Success.

*1*
	The input, or the program under test, is at fault.

*2*
	A wrong call or a system failure.

# EXAMPLE

	echo 10 3 3 5 6 | ffwd conductors
