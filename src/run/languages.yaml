# How each language is built and run. docs/programs.md explains the keys and the {blanks}.
# The user's own flags come after ours, and so win.

c:
  name: C
  endings: c
  install: "install gcc or clang (Windows: MSYS2 or w64devkit; macOS: xcode-select --install)"
  build: >-
    ${CC:-{cc}} -O2 -std=gnu17 -DONLINE_JUDGE -iquote {source_folder} $CPPFLAGS $CFLAGS {sanitizers}
    -MD -MF {dependencies} {source} -o {program} {link} $LDFLAGS -lm $LDLIBS
  run: "{program}"
  server: "{program}"
  cached: true
  version: ${CC:-{cc}} --version
  needs: CPATH C_INCLUDE_PATH LIBRARY_PATH GCC_EXEC_PREFIX COMPILER_PATH
  sanitizers: -g -O1 -fsanitize=address,undefined -fno-omit-frame-pointer

cpp:
  name: C++
  endings: cpp cc cxx c++ C CPP
  install: "install g++ or clang (Windows: MSYS2 or w64devkit; macOS: xcode-select --install)"
  build: >-
    ${CXX:-{cxx}} -O2 {choice} -DONLINE_JUDGE -iquote {source_folder} -idirafter {headers} $CPPFLAGS
    $CXXFLAGS {sanitizers} -include{precompiled} -MD -MF {dependencies} {source} -o {program} {link}
    $LDFLAGS $LDLIBS
  choices: [-std=gnu++2c, -std=gnu++2b, -std=gnu++2a, -std=gnu++17]
  next_choice_if: -std=gnu++2
  run: "{program}"
  server: "{program}"
  cached: true
  version: ${CXX:-{cxx}} --version
  needs: CPATH CPLUS_INCLUDE_PATH LIBRARY_PATH GCC_EXEC_PREFIX COMPILER_PATH
  precompile: >-
    ${CXX:-{cxx}} -O2 {choice} -DONLINE_JUDGE -idirafter {headers} $CPPFLAGS $CXXFLAGS {sanitizers}
    -MD -MF {dependencies} -c -x c++-header {source} -o {program}
  sanitizers: >-
    -g -O1 -fsanitize=address,undefined -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE

# Python would look beside the source before it looks in its own library. These look there last.
# That takes two frames, which must not count against the program's limit on recursion. The
# lambdas have globals of their own: holding the program's would keep its files open, and unflushed.
python:
  name: Python
  endings: py py3
  install: install Python 3, from your package manager or python.org
  build: ${PYTHON:-{python}} -I -X pycache_prefix={folder} -m py_compile {source}
  run: >-
    ${PYTHON:-{python}} -B -c "import sys; __file__ = sys.argv[1];
    sys.path = [p for p in sys.path if p] + [sys.argv[2]]; sys.argv[:3] = [__file__];
    sys.setrecursionlimit(sys.getrecursionlimit() + 2);
    vars(sys).update(eval('dict(setrecursionlimit=lambda n: put(min(n + 2, 2**31 - 1)),
    getrecursionlimit=lambda: get() - 2)', dict(put=sys.setrecursionlimit, get=sys.getrecursionlimit)));
    del sys;
    exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))" {source} {source_folder}
  server: ${PYTHON:-{python}} -B -c {server} {source} {source_folder}
  environment: PYTHONUTF8=1 PYTHONIOENCODING=utf-8 PYTHONUNBUFFERED= PYTHONOPTIMIZE= PYTHONINSPECT=
  needs: PYTHONHOME PYTHONUSERBASE=~/.local PYENV_VERSION

pypy:
  like: python
  first_line: pypy
  install: install PyPy 3, from your package manager or pypy.org
  build: ${PYPY:-pypy3} -I -X pycache_prefix={folder} -m py_compile {source}
  run: >-
    ${PYPY:-pypy3} -B -c "import sys; __file__ = sys.argv[1];
    sys.path = [p for p in sys.path if p] + [sys.argv[2]]; sys.argv[:3] = [__file__];
    sys.setrecursionlimit(sys.getrecursionlimit() + 2);
    vars(sys).update(eval('dict(setrecursionlimit=lambda n: put(min(n + 2, 2**31 - 1)),
    getrecursionlimit=lambda: get() - 2)', dict(put=sys.setrecursionlimit, get=sys.getrecursionlimit)));
    del sys;
    exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))" {source} {source_folder}

# The classes beside the source are looked at only if the library lacks one.
java:
  name: Java
  endings: java
  install: install a JDK, such as the package default-jdk or one from adoptium.net
  copy_as: "{file_class}.java"
  build: ${JAVAC:-javac} -encoding UTF-8 -J-XX:-UsePerfData {choice} $JAVACFLAGS -d {folder} {source}
  choices: ["-sourcepath {folder}", "-sourcepath {source_folder}"]
  next_choice_if: cannot find symbol
  run: >-
    ${JAVA:-java} -Xmx{memory}m -Xss{stack}m -XX:+UseSerialGC -XX:NewRatio=5 -XX:-UsePerfData
    -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -DONLINE_JUDGE=true $JAVAFLAGS
    -cp {folder} {class}
  needs: JAVA_HOME
  runtime_memory: 128
  cached: true

kotlin:
  name: Kotlin
  endings: kt
  install: install the Kotlin compiler, from your package manager or kotlinlang.org
  copy_as: Main.kt
  build: ${KOTLINC:-kotlinc} -nowarn $KOTLINCFLAGS {source} -include-runtime -d {folder}/program.jar
  run: >-
    ${JAVA:-java} -Xmx{memory}m -Xss{stack}m -XX:+UseSerialGC -XX:NewRatio=5 -XX:-UsePerfData
    -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -DONLINE_JUDGE=true $JAVAFLAGS
    -jar {folder}/program.jar
  needs: JAVA_HOME
  runtime_memory: 128
  cached: true

csharp:
  name: C#
  endings: cs
  install: install Mono, such as the package mono-mcs or from mono-project.com
  build: >-
    ${MCS:-mcs} -optimize+ -codepage:utf8 -define:ONLINE_JUDGE -r:System.Numerics $MCSFLAGS
    -out:{folder}/program.exe {source}
  run: ${MONO:-mono} {folder}/program.exe
  runtime_memory: 32
  cached: true

javascript:
  name: JavaScript
  endings: js mjs cjs
  install: install Node.js, from your package manager or nodejs.org
  build: ${NODE:-node} --check {source}
  run: ${NODE:-node} --stack-size={stack_kb} --max-old-space-size={memory} {source}
  runtime_memory: 64

rust:
  name: Rust
  endings: rs
  install: install Rust, from your package manager or rustup.rs
  build: >-
    ${RUSTC:-rustc} -Copt-level=3 {choice} --crate-name solution --cfg ONLINE_JUDGE -Clink-arg={link}
    $RUSTFLAGS --emit=link={program},dep-info={dependencies} --out-dir {folder} {source}
  choices: [--edition=2021, ""]
  next_choice_if: "'edition' given more than once"
  run: "{program}"
  cached: true
  version: ${RUSTC:-rustc} --version
  needs: RUSTUP_HOME=~/.rustup RUSTUP_TOOLCHAIN
  environment: RUST_MIN_STACK={stack}000000

go:
  name: Go
  endings: go
  install: install Go, from your package manager or go.dev
  copy_as: main.go
  build: ${GO:-go} build -o {program} {source}
  run: "{program}"
  cached: true
  version: ${GO:-go} version
  needs: GOROOT
