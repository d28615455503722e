# The languages that the grader knows. docs/reference/languages.md describes the keys.
format: 1
ignore: [".*", "#*", __pycache__, __MACOSX, node_modules, venv, bin, obj, target, "cmake-build-*"]
litter: [
  # Virtual environments and installed packages.
  "*/pyvenv.cfg", "*/conda-meta", site-packages, activate_this.py, bower_components, vendor/,
  # What builds, tests and documentation tools make.
  "*/CMakeCache.txt", "*/CACHEDIR.TAG", "*/index-all.html", "*/doxygen.css", CMakeFiles, build/,
  _build/, dist/, dist-newstyle/, out/, Debug/, Release/, x64/, coverage/, htmlcov/, "*.egg-info",
  # A project's settings, written as source.
  setup.py, conftest.py, noxfile.py, "*.config.*[jt]s", gulpfile.js, module-info.java,
  package-info.java, AssemblyInfo.cs, build.rs, Setup.hs, __mocks__,
  # Editors' copies.
  "tempCodeRunnerFile.*", "*_flymake.*", "flycheck_*", "~$*", backup/, __history/, __recovery/,
  "*_BACKUP_[0-9]*", "*_BASE_[0-9]*", "*_LOCAL_[0-9]*", "*_REMOTE_[0-9]*",
]

languages:
  python:
    name: Python
    debug_print: 'print("x is", x, file=sys.stderr)   # after `import sys`'
    grammar: tree_sitter_python:language
    explain: languages/python/explain.yaml
    endings: [.py]
    notebook: .ipynb
    find:
      python: ["{host}", "$(python3 -c 'import sys; print(sys.executable)')", python3]
    version: python -S -V
    minimum: {python -S -V: 3.10}
    # -S leaves out installed packages, so that a mark is the same on every machine, and it starts
    # faster.
    build: python -I -S .compile.py {main}
    run: python -S -B -X utf8 -W ignore::kata_start.Started {main}
    search: {PYTHONPATH: "{dir}/.python"}
    env: {PYTHONHASHSEED: 0}
    unbuffered: {PYTHONUNBUFFERED: 1}
    packages: {path: PYTHONPATH, check: "python -S -B -c 'import {module}'"}
    copy:
      .compile.py: languages/python/build.py
      .python/kata_start.py: languages/python/start.py
      .python/kata_fork.py: languages/python/fork.py
    fork: {KATA_FORK: 1}
    memory_allowance: 24
    entry: '\b(raw_)?input\s*\(|\bstdin\b|__main__|\bopen\(0|fileinput'
    imports: '^[ \t]*(import\s.*|from\s+\S+)'
    out_of_memory: '\bMemoryError\b'
    end_of_input: '\bEOFError\b|reading from stdin while output is captured'
    install:
      linux: sudo apt-get install python3
      macos: brew install python
      windows: winget install Python.Python.3.13
    self_test: print(input())

  javascript:
    name: JavaScript
    debug_print: 'console.error("x is", x);'
    grammar: tree_sitter_javascript:language
    explain: languages/javascript/explain.yaml
    endings: [.js, .mjs, .cjs]
    find:
      node: ["$(node -p process.execPath)", node, nodejs, /opt/kata/node/bin/node,
             /opt/homebrew/bin/node, ~/.nvm/versions/node/*/bin/node, $ProgramFiles/nodejs/node]
    version: node --version
    minimum: {node --version: 18}
    build: ["node .kind.cjs {main}", "node --check {main}"]
    # Node starts no sooner with fewer flags or threads.
    run: >-
      node --max-old-space-size={memory-72} --max-semi-space-size=8 --stack-size={stack} {main}
    copy: {.kind.cjs: languages/javascript/kind.cjs}
    time_factor: 2
    memory_allowance: 140
    # With more, endless recursion runs out of time or memory before the runtime reports it.
    stack_limit: 48
    entry: '\bstdin\b|\breadFileSync\b|\breadline\b'
    imports: '\b(from|import|require)[ (]*["'']\.[^"''\n]*'
    out_of_memory: 'heap out of memory|Array buffer allocation failed|Fatal process (OOM|out of)'
    end_of_input: 'properties of undefined \(reading ''(split|trim)''\)'
    noise: '^( +at .*\n)(?=\1)|^ +at .*\bnode:|^Node\.js v'
    install:
      linux: sudo apt-get install nodejs (if that is too old, scripts/install-toolchains.sh javascript)
      macos: brew install node
      windows: winget install OpenJS.NodeJS.LTS
    self_test: console.log(require("fs").readFileSync(0, "utf8"));

  typescript:
    like: javascript
    name: TypeScript
    grammar: tree_sitter_typescript:language_typescript
    explain: languages/typescript/explain.yaml
    endings: [.ts, .mts, .cts]
    leaves: [.js, .mjs, .cjs]
    find:
      modules: [/opt/kata/typescript/node_modules, $(npm root --global)]
      tsc: ["{modules}/typescript/bin/tsc"]
      types: ["{modules}/@types/node"]
    version: node {tsc} --version
    minimum: {node --version: 18, "node {tsc} --version": 5}
    build: node .build.cjs {tsc} {modules}/@types {main}
    run: >-
      node --max-old-space-size={memory-72} --max-semi-space-size=8 --stack-size={stack}
      --enable-source-maps {dir}
    copy: {.build.cjs: languages/typescript/build.cjs}
    install:
      linux: sudo apt-get install nodejs npm; sudo npm install --global typescript @types/node
      macos: brew install node; npm install --global typescript @types/node
      windows: winget install OpenJS.NodeJS.LTS; npm install --global typescript @types/node

  java:
    name: Java
    debug_print: 'System.err.println("x is " + x);'
    grammar: tree_sitter_java:language
    explain: languages/java/explain.yaml
    endings: [.java]
    libraries: [.jar, .class]
    find:
      javac: [$(/usr/libexec/java_home)/bin/javac, javac, $JAVA_HOME/bin/javac,
              $(mise which javac), $(asdf which javac), /usr/lib/jvm/*/bin/javac,
              /opt/homebrew/opt/openjdk*/bin/javac, $ProgramFiles/*/jdk*/bin/javac]
      java: ["{javac}/../java"]
    reads: [/etc/java*]
    version: java -XX:-UsePerfData -version
    minimum: {java -XX:-UsePerfData -version: 17}
    # javac itself insists that a public class is named after its file.
    prepare:
      - >-
        javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -d .driver
        .driver/Build.java .driver/Source.java .driver/Check.java .driver/Lint.java
        .driver/Archive.java .driver/Console.java .driver/ConsolePatch.java .driver/Pruning.java
        .driver/KataMutants.java .driver/KataFormula.java .driver/shared/AllowList.java
        .driver/shared/ConstantPool.java .driver/shared/Host.java .driver/shared/Program.java
        .driver/shared/StandIns.java
      - java -XX:+UseSerialGC -XX:-UsePerfData -cp .driver Archive
    warm: .driver
    build: >-
      java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx1g -Xmn32m -Xss16m
      -Xlog:disable -XX:SharedArchiveFile=.driver/classes.jsa -Dfile.encoding=UTF-8
      -cp .driver Build {sources}
    # The higher thresholds spare a short program from compiling code that it has finished with.
    # An archive that is not relocated takes memory only for the classes that are used.
    # The G1 collector starts sooner, but its threads and tables would count against the limits.
    run: >-
      java -XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:ActiveProcessorCount=2
      -Xms{memory-72}m -Xmx{memory-72}m -Xmn24m -Xss{stack}k -XX:-UsePerfData -Xlog:disable
      -XX:SharedArchiveFile={dir}/.driver/classes.jsa -XX:Tier3InvocationThreshold=2000
      -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=15000
      -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
      -XX:MaxJavaStackTraceDepth=40 -XX:-OmitStackTraceInFastThrow -Duser.language=en
      -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Djava.io.tmpdir={scratch}
      -jar {dir}/program.jar
    # A program could catch an overflow of the smaller stack or heap, so either ends the JVM.
    # With hashCode=3, the host can count the identity hashes that a case takes.
    shared_run:
      -jar: >-
        -XX:+UnlockExperimentalVMOptions -XX:hashCode=3 -XX:+ExitOnOutOfMemoryError
        -XX:+UnlockDiagnosticVMOptions -XX:AbortVMOnException=java.lang.StackOverflowError
        -XX:+SuppressFatalErrorMessage -XX:-CreateCoredumpOnCrash -cp {dir}/.driver kata.shared.Host
    copy:
      .driver/Build.java: languages/java/Build.java
      .driver/Source.java: languages/java/Source.java
      .driver/Check.java: languages/java/Check.java
      .driver/Lint.java: languages/java/Lint.java
      .driver/Archive.java: languages/java/Archive.java
      .driver/Console.java: languages/java/Console.java
      .driver/ConsolePatch.java: languages/java/ConsolePatch.java
      .driver/Pruning.java: languages/java/Pruning.java
      .driver/KataMutants.java: languages/java/KataMutants.java
      .driver/KataFormula.java: languages/java/KataFormula.java
      .driver/shared/AllowList.java: languages/java/shared/AllowList.java
      .driver/shared/ConstantPool.java: languages/java/shared/ConstantPool.java
      .driver/shared/Host.java: languages/java/shared/Host.java
      .driver/shared/Program.java: languages/java/shared/Program.java
      .driver/shared/StandIns.java: languages/java/shared/StandIns.java
    time_factor: 2
    memory_allowance: 160
    stack_limit: 24
    entry: '\bvoid\s+main\s*\('
    imports: &class_names >-
      //.*|/\*[\s\S]*?(\*/|\Z)|".*?("|$)|\b(class|record|enum|interface|struct)
      +(?P<defines>\w+)|\b(?P<uses>[A-Z]\w*)
    out_of_memory: '\bOutOfMemoryError\b'
    key_press: '[\w.]+\.(nextLine|readLine|read)\(\)\s*;'
    end_of_input: 'NoSuchElementException.*\n\tat .*Scanner|No line found|readLine\(\)" is null'
    noise: '^(\tat .*\n)(?=\1)|^\tat (java|jdk|sun)\.(?!.*Scanner\.throwFor)|^Note: '
    install:
      linux: sudo apt-get install default-jdk-headless (on Ubuntu 22.04, openjdk-17-jdk-headless)
      macos: brew install --cask temurin
      windows: winget install EclipseAdoptium.Temurin.21.JDK
    self_test: |
      class Echo { public static void main(String[] args) {
        System.out.println(new java.util.Scanner(System.in).next()); } }

  csharp:
    name: C#
    debug_print: 'Console.Error.WriteLine("x is " + x);'
    grammar: tree_sitter_c_sharp:language
    explain: languages/csharp/explain.yaml
    endings: [.cs]
    find:
      dotnet: [dotnet, $DOTNET_ROOT/dotnet, /opt/kata/dotnet/lib/dotnet/dotnet, ~/.dotnet/dotnet,
               /usr/local/share/dotnet/dotnet, /opt/homebrew/opt/dotnet/libexec/dotnet,
               /snap/dotnet-sdk/current/dotnet, $ProgramFiles/dotnet/dotnet]
      csc: ["{dotnet}/../sdk/*/Roslyn/bincore/csc.dll"]
      references: ["{dotnet}/../packs/Microsoft.NETCore.App.Ref/*/ref/net*"]
    version: dotnet --list-sdks
    minimum: {"dotnet {csc} -version": 4}
    # `dotnet build` takes five times as long as the compiler that it calls.
    build: >-
      dotnet {csc} -nologo -warn:0 -optimize -unsafe -nullable:annotations -debug:embedded
      -codepage:65001 -utf8output -pathmap:{dir}=. -out:program.dll -r:{references}/*.dll
      {sources} .usings.cs
    rewrite:
      - {find: '\bConsole(?=\s*\.\s*(ReadKey|KeyAvailable)\b)', with: KataKey}
      - if: '\busing\s+static\s+System\.Console\b'
        find: '(?<![\w.])(?<!char )(?<!void )(?<!Info )(?=ReadKey\s*\(|KeyAvailable\b)'
        with: System.KataKey.
    run: dotnet {dir}/program.dll
    env:
      DOTNET_EnableDiagnostics: 0  # Event tracing slows the start.
      DOTNET_EnableWriteXorExecute: 0
      DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: 1
      DOTNET_TieredPGO: 0
      DOTNET_gcConcurrent: 0
      DOTNET_gcServer: 0
      # Both are bytes, in hexadecimal. By default they grow with the machine.
      DOTNET_GCgen0size: 1000000
      DOTNET_GCHeapHardLimit: "{memory-56:x}00000"
    copy:
      .usings.cs: languages/csharp/prelude.cs
      program.runtimeconfig.json: languages/csharp/runtimeconfig.json
    time_factor: 2
    memory_allowance: 128
    stack_limit: 32
    entry: '\b(void|int|Task|Task<int>)\s+Main\s*\(|^(Console\.|(var|int|string\??|while|for|foreach) )'
    imports: *class_names
    out_of_memory: '\bOutOfMemoryException\b|^Out of memory'
    end_of_input: 'Value cannot be null\. \(Parameter ''s''\)'
    noise: '^ +at (System|Microsoft|Internal)\.'
    install:
      linux: sudo apt-get install dotnet-sdk-8.0 (on Debian, scripts/install-toolchains.sh csharp)
      macos: brew install --cask dotnet-sdk
      windows: winget install Microsoft.DotNet.SDK.10
    self_test: Console.WriteLine(Console.ReadLine());

  cpp:
    name: C++
    debug_print: 'std::cerr << "x is " << x << "\n";'
    grammar: tree_sitter_cpp:language
    explain: languages/cpp/explain.yaml
    endings: [.cpp, .cc, .cxx, .c++]
    headers: [.h, .hpp, .hh, .hxx, .tpp]
    libraries: [.o, .a]
    find:
      cc: [g++, clang++, C:/msys64/*64/bin/g++]
    version: cc --version
    minimum: {cc -dumpversion: 10}
    prepare:
      - cc -O2 -w -c -x c .extra/crash.c -o .extra/crash.o
      - cc -w -c -x c .extra/mutants.c -o .extra/mutants.o
      - cc -w -c -x c .extra/formula.c -o .extra/formula.o
    warm: .extra
    # Older compilers know C++20 only as 2a.
    build: cc -std=gnu++2a @.extra/flags -fdebug-prefix-map={dir}=. -I{includes} {sources}
    run: ./program
    copy:
      .extra/flags: languages/cpp/flags
      .extra/crash.c: languages/cpp/crash.c
      .extra/mutants.c: languages/cpp/mutants.c
      .extra/formula.c: languages/cpp/formula.c
      .checker/leaks.h: languages/cpp/leaks.h
      .extra/bits/stdc++.h: languages/cpp/stdc++.h
    unbuffered: {KATA_UNBUFFERED: 1}
    memory_check:
      compilers: [cc, gcc, clang, c++, g++, clang++]
      # A position-independent program may be loaded where older checkers keep their own data.
      # C's `inline` functions link only when optimised.
      flags:
        - >-
          -O0 -g -w -no-pie -fsanitize=address,bounds -fno-sanitize-recover=all -U_FORTIFY_SOURCE
          -include {dir}/.checker/leaks.h -Wl,--wrap=main
        - >-
          -O2 -g -w -no-pie -fsanitize=address,bounds -fno-sanitize-recover=all -U_FORTIFY_SOURCE
          -fno-omit-frame-pointer
      self_test: |
        #include <stdlib.h>
        int main(void) { int n; for (n = 0; n < 9; n++) *(char *) malloc(9) = 0; return 0; }
    memory_allowance: 16
    entry: '\bmain\s*\('
    imports: '^[ \t]*#\s*include\s*"[^"\n]*"'
    out_of_memory: '\bstd::bad_alloc\b'
    key_press: >-
      (getchar\(\)|f?getc\(stdin\)|(std::)?(cin\.(get|ignore)\([^;]*\)|system\("(?i:pause|read).*"\)))\s*;
    # Notes about the library's own headers, with the lines that they quote, bury the error.
    noise: >-
      ^(In file included| +) from |^collect2:|(^/\S+: +(In |(recursively )?required |note:)|:
      note:   ).*(\n +\d* \|.*)*
    install:
      linux: sudo apt-get install g++
      macos: xcode-select --install
      windows: winget install BrechtSanders.WinLibs.POSIX.UCRT
    self_test: |
      #include <stdio.h>
      int main(void) { char line[9]; return !fgets(line, 9, stdin) || puts(line) < 0; }

  c:
    like: cpp
    name: C
    debug_print: 'fprintf(stderr, "x is %d\n", x);   // after `#include <stdio.h>`'
    grammar: tree_sitter_c:language
    explain: languages/c/explain.yaml
    endings: [.c]
    headers: [.h]
    find:
      cc: [gcc, clang, cc, C:/msys64/*64/bin/gcc]
    # GCC 14 and Clang 16 made errors of these warnings, and -w does not silence errors.
    build: >-
      cc -std=gnu11 -fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int
      -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type
      @.extra/flags -fdebug-prefix-map={dir}=. -I{includes} {sources} -lm
    rewrite:
      # Clang refuses a void function that is called before it is declared. So each call that is not
      # in a string declares it.
      - after: 'conflicting types for .(?P<name>\w+).\n(.*\n){0,2}.*previous implicit declaration'
        find: >-
          (?mx) \b{name} (?=(?:[^"\n]|"(?:\\.|[^"\\\n])*")*$)
          (?=\s*\([\s\S]*?\bvoid\s+({name})\s*(\([^()\n]*\))\s*\{)
        with: '({ void \1\2; \1; })'
    minimum: {cc -dumpversion: 5}
    install: {linux: sudo apt-get install gcc libc6-dev}

  go:
    name: Go
    debug_print: 'fmt.Fprintln(os.Stderr, "x is", x)'
    endings: [.go]
    find:
      go: [$(go env GOROOT)/bin/go, go, /usr/local/go/bin/go, /usr/lib/go-*/bin/go,
           /opt/homebrew/opt/go/libexec/bin/go, $ProgramFiles/Go/bin/go]
    version: go version
    minimum: {go version: 1.18}
    prepare: go build bufio container/heap container/list fmt io/ioutil math/big sort strings
    warm: .gocache
    build: go build -gcflags=-trimpath={dir} -o program {sources}
    run: ./program
    env: {GOCACHE: "{dir}/.gocache", GOTOOLCHAIN: local, GO111MODULE: "off", CGO_ENABLED: 0,
          GOMAXPROCS: 2, GOMEMLIMIT: "{memory-16}MiB"}
    time_factor: 1.5
    memory_allowance: 48
    entry: '^func\s+main\s*\('
    out_of_memory: 'runtime: out of memory|cannot allocate memory'
    noise: '^# command-line-arguments|^goroutine \d|^\S.*\n\t/.*/src/.*'
    install:
      linux: sudo apt-get install golang-go
      macos: brew install go
      windows: winget install GoLang.Go
    self_test: |
      package main
      import "fmt"
      func main() { var line string; fmt.Scan(&line); fmt.Println(line) }

  rust:
    name: Rust
    debug_print: 'eprintln!("x is {:?}", x);'
    endings: [.rs]
    find:
      rustc: [$(rustc --print sysroot)/bin/rustc, rustc, ~/.rustup/toolchains/*/bin/rustc]
    version: rustc --version
    minimum: {rustc --version: 1.63}
    build: rustc -O --edition 2021 -A warnings -C strip=symbols --crate-name program {main}
    run: ./program
    memory_allowance: 16
    entry: '\bfn\s+main\s*\('
    imports: '\bmod\s+\w+;'
    out_of_memory: 'memory allocation of \d+ bytes failed'
    noise: 'RUST_BACKTRACE|`rustc --explain'
    install:
      linux: sudo apt-get install rustc
      macos: brew install rust
      windows: winget install Rustlang.Rust.GNU
    self_test: fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }

  pascal:
    name: Pascal
    endings: [.pas, .pp]
    headers: [.inc]
    find:
      fpc: [fpc, /opt/homebrew/bin/fpc, C:/FPC/*/bin/*/fpc, C:/lazarus/fpc/*/bin/*/fpc]
    reads: [/etc/fpc*]
    version: fpc -iV
    minimum: {fpc -iV: 3}
    build: fpc -O1 -gl -l- -v0 -ve -oprogram -FE. {main}
    run: ./program
    memory_allowance: 16
    entry: '(?i)^[ \t]*program\s'
    imports: '(?i)\buses\s[^;]{1,500}'
    out_of_memory: 'Runtime error 203|EOutOfMemory'
    noise: '^(Free Pascal Compiler|Copyright|Fatal: Compilation aborted)|returned an error exitcode'
    install:
      linux: sudo apt-get install fp-compiler binutils
      macos: brew install fpc
      windows: winget install FreePascal.FreePascalCompiler
    self_test: "var line: string; begin ReadLn(line); WriteLn(line) end."

  haskell:
    name: Haskell
    endings: [.hs]
    find:
      ghc: [ghc, ~/.ghcup/bin/ghc, /opt/homebrew/bin/ghc, C:/ghcup/bin/ghc]
    reads: [/var/lib/ghc]
    version: ghc --numeric-version
    minimum: {ghc --numeric-version: 8.6}
    build: ghc -O -v0 -w -outputdir .objects -o program {main}
    run: ./program
    time_factor: 2
    memory_allowance: 48
    entry: '^main\b'
    imports: '^import\s.*'
    out_of_memory: ': (out of memory|Heap exhausted)'
    end_of_input: 'hGetLine: end of file'
    noise: 'called at libraries/'
    install:
      linux: sudo apt-get install ghc
      macos: brew install ghc
      windows: Install GHCup from https://www.haskell.org/ghcup/
    self_test: main = getLine >>= putStrLn

  ruby:
    name: Ruby
    debug_print: 'warn "x is #{x}"'
    endings: [.rb]
    find:
      ruby: ["$(ruby -e 'print RbConfig.ruby')", ruby, C:/Ruby*/bin/ruby]
    version: ruby --version
    minimum: {ruby --version: 3}
    build: ruby --disable-gems -W0 -c {main}
    run: ruby -E UTF-8 -I {dir} {main}
    env: {RUBY_THREAD_VM_STACK_SIZE: 16000000}
    files: {.unbuffered.rb: $stdout.sync = true}
    unbuffered: {RUBYOPT: -r.unbuffered.rb}
    time_factor: 2
    memory_allowance: 112
    entry: '\b(gets|STDIN|ARGF|readlines)\b|\$stdin'
    imports: '\brequire(_relative)?\b.*'
    out_of_memory: '\bNoMemoryError\b'
    end_of_input: '\bEOFError\b|undefined method .(chomp|split|strip). for nil'
    noise: '^\tfrom (<internal:|/)'
    install:
      linux: sudo apt-get install ruby
      macos: brew install ruby
      windows: winget install RubyInstallerTeam.Ruby.3.4
    self_test: puts gets

  php:
    name: PHP
    debug_print: 'fwrite(STDERR, "x is $x\n");'
    endings: [.php]
    find:
      php: ["$(php -r 'echo PHP_BINARY;')", php, /opt/homebrew/bin/php, C:/xampp/php/php]
    reads: [/etc/php*]
    version: php --version
    minimum: {php --version: 8}
    build: php -d display_errors=stderr -d log_errors=0 -l {main}
    run: php -d display_errors=stderr -d log_errors=0 -d memory_limit=-1 {main}
    time_factor: 2
    memory_allowance: 48
    entry: '\bSTDIN\b|php://stdin|\breadline\('
    imports: '\b(require|include)(_once)?\b.*'
    out_of_memory: 'Out of memory|Allowed memory size'
    noise: '^Errors parsing |^#\d+ \{main\}'
    install:
      linux: sudo apt-get install php-cli
      macos: brew install php
      windows: winget install PHP.PHP.8.4
    self_test: <?php echo fgets(STDIN);

  scheme:
    name: Scheme
    endings: [.scm, .ss]
    find:
      guile: [guile, guile-3.0, guile3, /opt/homebrew/bin/guile]
    version: guile --version
    minimum: {guile --version: 3}
    # Compiled code is faster, and knows its line numbers.
    build: guile --no-auto-compile -L . -s .compile.scm {main}
    run: >-
      guile --no-auto-compile -L {dir} -c '(when (getenv "KATA_UNBUFFERED")
      (setvbuf (current-output-port) (quote none))) (load-compiled "{dir}/program.go")'
    unbuffered: {KATA_UNBUFFERED: 1}
    env: {COLUMNS: 200}
    copy: {.compile.scm: languages/scheme/build.scm}
    time_factor: 3
    memory_allowance: 64
    entry: '\((read|read-line|get-line|get-string-all)\b'
    imports: '\((load|include|use-modules)\s.*'
    out_of_memory: 'Out of [Mm]emory'
    noise: '^In (ice-9/|unknown file).*(\n +\d.*)*|^Backtrace:'
    install:
      linux: sudo apt-get install guile-3.0
      macos: brew install guile
      windows: Use WSL (wsl --install), then sudo apt-get install guile-3.0
    self_test: (display (read))

  ocaml:
    name: OCaml
    endings: [.ml]
    find:
      ocamlopt: [ocamlopt, $(opam var bin)/ocamlopt, /opt/homebrew/bin/ocamlopt]
    version: ocamlopt -version
    minimum: {ocamlopt -version: 4.08}
    build: ocamlopt -g -w -a -I +str str.cmxa {helpers} {main} -o program
    run: ./program
    env: {OCAMLRUNPARAM: b}
    memory_allowance: 32
    entry: '^let\s+(\(\)|_)\s*='
    imports: '\bopen +[A-Z]\w*|\b[A-Z]\w*\.'
    out_of_memory: 'Out.of.memory|out of memory'
    end_of_input: '\bEnd_of_file\b'
    noise: '^(Raised|Called|Re-raised) .* Stdlib'
    install:
      linux: sudo apt-get install ocaml-nox
      macos: brew install ocaml
      windows: winget install OCaml.opam; opam init
    self_test: let () = print_endline (read_line ())

  perl:
    name: Perl
    debug_print: 'warn "x is $x\n";'
    endings: [.pl]
    headers: [.pm]
    find:
      perl: ["$(perl -e 'print $^X')", perl, C:/Strawberry/perl/bin/perl]
    version: perl -e 'print $^V'
    minimum: {perl -e 'print $^V': 5.26}
    build: perl -I . -c {main}
    run: perl -I {dir} {main}
    files: {.perl/Unbuffered.pm: $| = 1;}
    unbuffered: {PERL5LIB: "{dir}/.perl", PERL5OPT: -MUnbuffered}
    time_factor: 2
    memory_allowance: 32
    entry: '\bSTDIN\b|<>'
    imports: '^[ \t]*(use|require)\s.*'
    out_of_memory: 'Out of memory'
    install:
      linux: sudo apt-get install perl
      macos: brew install perl
      windows: winget install StrawberryPerl.StrawberryPerl
    self_test: print scalar <STDIN>;

  asm:
    name: Assembly
    endings: [.asm, .nasm]
    headers: [.inc]
    version: nasm -v
    minimum: {nasm -v: 2.13}
    build: ["nasm -f elf64 -o program.o {main}", ld -o program program.o]
    run: ./program
    memory_allowance: 16
    entry: '\b_start\b'
    imports: '%include.*'
    install:
      linux: sudo apt-get install nasm binutils (x86-64 only)
      macos: Use an x86-64 Linux machine or container, with nasm and binutils
      windows: Use WSL (wsl --install), then sudo apt-get install nasm binutils
    self_test: |
      global _start
      _start: xor eax, eax
        xor edi, edi
        lea rsi, [rsp - 64]
        mov edx, 64
        syscall
        mov edx, eax
        mov eax, 1
        mov edi, 1
        syscall
        mov eax, 60
        xor edi, edi
        syscall

  python2:
    like: python
    name: Python 2
    debug_print: 'print >>sys.stderr, "x is", x'
    find:
      python: ["$(python2 -c 'import sys; print sys.executable')", python2.7,
               /opt/kata/python2/bin/python2, ~/.pyenv/versions/2.7*/bin/python2, C:/Python27/python]
    build: python -S .compile.py {main}
    run: python -s -B {main}
    env: {PYTHONIOENCODING: utf-8}
    minimum: {python -S -V: 2.7}
    packages: {}
    copy: {.compile.py: languages/python2/build.py}
    install:
      linux: sudo apt-get install python2 (or else scripts/install-toolchains.sh python2)
      macos: brew install pyenv; pyenv install 2.7.18
      windows: winget install Python.Python.2
    self_test: print raw_input()

  cpp03:
    like: cpp
    name: C++03
    build: cc -std=gnu++03 @.extra/flags -fdebug-prefix-map={dir}=. -I{includes} {sources}
    minimum: {}

  cpp11:
    like: cpp
    name: C++11
    build: cc -std=gnu++11 @.extra/flags -fdebug-prefix-map={dir}=. -I{includes} {sources}
    minimum: {cc -dumpversion: 5}
