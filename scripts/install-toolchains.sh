#!/usr/bin/env bash
# Install the sandbox and the languages' toolchains on Debian or Ubuntu.
set -euo pipefail
umask 022

PREFIX=/opt/kata
MAIN=(python javascript typescript java csharp cpp c)
OTHERS=(go rust pascal haskell ruby php scheme ocaml perl asm python2 cpp03 cpp11)
FRAMEWORKS=(jest junit googletest catch2)
BUILD_TOOLS=(make clang)
JEST_PACKAGES=(
    jest@30 jest-environment-jsdom@30 @babel/preset-typescript@7
    @babel/plugin-transform-{modules-commonjs,dynamic-import,export-namespace-from}@7
)
NODE_DOWNLOADS=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v22.x
PATH=$PREFIX/node/bin:$PATH
apt_is_updated=false

usage() {
    cat <<END
Usage: $0 [all | sandbox | LANGUAGE...]

Install what the grader needs on Debian or Ubuntu. Whatever already runs is skipped.

  (nothing)    bubblewrap and the main languages
  all          bubblewrap, valgrind, make, and every language and test framework
  sandbox      bubblewrap only
  LANGUAGE...  only the languages or frameworks named, such as: java go

Main languages:  ${MAIN[*]}
Other languages: ${OTHERS[*]}
Test frameworks: ${FRAMEWORKS[*]}
Build tools:     ${BUILD_TOOLS[*]}

TypeScript and Jest come from npm. C# and Python 2 come from apt where it offers them, and
otherwise from conda-forge, which needs micromamba. Where apt's Node is older than 18,
Node comes from conda-forge if micromamba is here, or else from nodejs.org.
Those go under $PREFIX.
Everything else comes from apt. The script uses sudo unless you are root.
END
}

fail() {
    echo "install-toolchains: $1" >&2
    exit "${2:-1}"
}

runs() {
    "$@" </dev/null >/dev/null 2>&1
}

as_root() {
    if ((EUID == 0)); then
        env "$@"
    else
        runs command -v sudo || fail "installing needs root. Run this as root, or install sudo."
        # sudo resets PATH, which would hide an npm or micromamba in the home folder.
        sudo env "PATH=$PATH" "$@"
    fi
}

has_dotnet_sdk() {
    [[ -n $("$1" --list-sdks 2>/dev/null) ]]
}

has_python2() {
    # A pyenv shim can be on PATH and yet fail, so each candidate is run.
    local python
    for python in python2 python2.7 "$PREFIX/python2/bin/python2" \
        "${PYENV_ROOT:-${HOME:-}/.pyenv}"/versions/2.7*/bin/python2; do
        if runs "$python" -c 'raw_input'; then
            return 0
        fi
    done
    return 1
}

at_least() {
    local least=$1 found
    shift
    found=$("$@" 2>/dev/null | grep -oE '[0-9]+' | head -n 1) || true
    ((${found:-0} >= least))
}

has_java() {
    local javac
    for javac in javac /usr/lib/jvm/*/bin/javac; do
        if at_least 17 "$javac" -version; then
            return 0
        fi
    done
    return 1
}

has_jest() {
    local package
    for package in "${JEST_PACKAGES[@]}"; do
        [[ -d $PREFIX/jest/node_modules/${package%@*} ]] || return 1
    done
    is_installed javascript && runs node "$PREFIX/jest/node_modules/jest/bin/jest.js" --version
}

has_header() {
    runs g++ -E -x c++ -include "$1" -
}

has_junit() {
    local jar
    for jar in junit4 junit-platform-launcher hamcrest assertj-core byte-buddy; do
        [[ -f /usr/share/java/$jar.jar ]] || return 1
    done
    has_java
}

has_typescript() {
    local modules=$PREFIX/typescript/node_modules
    is_installed javascript && [[ -d $modules/@types/node ]] && runs "$modules/.bin/tsc" --version
}

is_installed() {
    case $1 in
        sandbox) runs bwrap --version ;;
        valgrind | make | clang) runs "$1" --version ;;
        python) runs python3 --version ;;
        javascript) at_least 18 node --version ;;
        typescript) has_typescript ;;
        java) has_java ;;
        jest) has_jest ;;
        junit) has_junit ;;
        googletest) has_header gmock/gmock.h ;;
        catch2) has_header catch2/catch.hpp || has_header catch2/catch_all.hpp ;;
        csharp) has_dotnet_sdk dotnet || has_dotnet_sdk "$PREFIX/dotnet/lib/dotnet/dotnet" ;;
        cpp | cpp03 | cpp11) runs g++ --version ;;
        c) runs gcc -E -include stdio.h -x c - ;;
        go) runs go version ;;
        rust) runs rustc --version ;;
        pascal) runs fpc -iV ;;
        haskell) runs ghc --version ;;
        ruby) runs ruby --version ;;
        php) runs php --version ;;
        scheme) runs guile --version ;;
        ocaml) runs ocamlopt -version ;;
        perl) runs perl -v ;;
        asm) runs nasm -v && runs ld --version ;;
        python2) has_python2 ;;
    esac
}

apt_update() {
    if ! $apt_is_updated; then
        runs command -v apt-get || fail "apt-get is missing. This script is for Debian and Ubuntu."
        as_root apt-get update -qq
        apt_is_updated=true
    fi
}

apt_install() {
    apt_update
    as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

newest_apt_package() {
    apt-cache search --names-only "$1" | awk -v name="$1" '$1 ~ name { print $1 }' |
        sort -V | tail -n 1
}

make_readable() {
    as_root chmod a+rx "$PREFIX"
    as_root chmod -R a+rX "$PREFIX/$1"
}

conda_install() {
    local folder=$1 package=$2
    runs micromamba --version ||
        fail "apt does not offer $package here, and getting it from conda-forge needs micromamba.
Install micromamba, put it on PATH and run this again, or name only the languages you need."
    as_root micromamba create --yes --quiet --prefix "$PREFIX/$folder" \
        --override-channels --channel conda-forge "$package"
    make_readable "$folder"
}

install_from_apt_or_conda() {
    local apt_pattern=$1 folder=$2 conda_package=$3 apt_package
    apt_update
    apt_package=$(newest_apt_package "$apt_pattern")
    if [[ -n $apt_package ]]; then
        apt_install "$apt_package"
    else
        conda_install "$folder" "$conda_package"
    fi
}

apt_version() {
    apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]*:\)\?//p'
}

download_node() {
    local folder processor line
    runs curl --version || apt_install curl ca-certificates
    folder=$(mktemp -d)
    processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
    line=$(curl -fsSL "$NODE_DOWNLOADS/SHASUMS256.txt" | grep -- "-linux-$processor\.tar\.gz$") ||
        fail "apt's Node is too old, and none could be had from $NODE_DOWNLOADS."
    curl -fsSL "$NODE_DOWNLOADS/${line##* }" -o "$folder/${line##* }"
    (cd "$folder" && sha256sum --check --quiet <<<"$line") || fail "the download of Node is damaged."
    as_root mkdir -p "$PREFIX/node"
    as_root tar -xzf "$folder/${line##* }" -C "$PREFIX/node" --strip-components 1 --no-same-owner
    rm -r "$folder"
    make_readable node
}

install_node() {
    apt_update
    if LC_ALL=C at_least 18 apt_version nodejs; then
        apt_install nodejs
    elif runs micromamba --version; then
        conda_install node nodejs=22
    else
        download_node
    fi
    hash -r
}

install_java() {
    apt_update
    # Its version is 1.N.
    if LC_ALL=C apt_version default-jdk-headless | grep -qE '^1\.(1[7-9]|[2-9][0-9])'; then
        apt_install default-jdk-headless
    else
        apt_install openjdk-17-jdk-headless
    fi
}

install_jest() {
    is_installed javascript || install_node
    runs npm --version || apt_install npm
    as_root mkdir -p "$PREFIX/jest"
    as_root npm install --prefix "$PREFIX/jest" --no-audit --no-fund --ignore-scripts \
        "${JEST_PACKAGES[@]}"
    make_readable jest
}

install_junit() {
    has_java || install_java
    apt_install junit4 junit5 libhamcrest-java libassertj-core-java libbyte-buddy-java
}

install_clang() {
    local sanitizers
    apt_update
    # Newer systems have them in a package of their own.
    sanitizers=$(newest_apt_package '^libclang-rt-dev$')
    apt_install clang ${sanitizers:+"$sanitizers"}
}

install_typescript() {
    is_installed javascript || install_node
    runs npm --version || apt_install npm
    as_root mkdir -p "$PREFIX/typescript"
    as_root npm install --prefix "$PREFIX/typescript" --no-audit --no-fund \
        typescript@7 @types/node@20
    make_readable typescript
}

install_toolchain() {
    case $1 in
        sandbox) apt_install bubblewrap ;;
        valgrind | make) apt_install "$1" ;;
        clang) install_clang ;;
        python) apt_install python3 ;;
        javascript) install_node ;;
        typescript) install_typescript ;;
        java) install_java ;;
        jest) install_jest ;;
        junit) install_junit ;;
        googletest) apt_install g++ libgtest-dev libgmock-dev ;;
        catch2) apt_install g++ catch2 ;;
        csharp) install_from_apt_or_conda '^dotnet-sdk-[0-9.]+$' dotnet dotnet-sdk ;;
        cpp | cpp03 | cpp11) apt_install g++ ;;
        c) apt_install gcc libc6-dev ;;
        go) apt_install golang-go ;;
        rust) apt_install rustc ;;
        pascal) apt_install fp-compiler binutils ;;
        haskell) apt_install ghc ;;
        ruby) apt_install ruby ;;
        php) apt_install php-cli ;;
        scheme) apt_install guile-3.0 ;;
        ocaml) apt_install ocaml-nox ;;
        perl) apt_install perl ;;
        asm) apt_install nasm binutils ;;
        python2) install_from_apt_or_conda '^python2$' python2 python=2.7 ;;
    esac
}

ensure_installed() {
    if is_installed "$1"; then
        echo "$1: already installed"
        return
    fi
    echo "$1: installing"
    install_toolchain "$1"
    is_installed "$1" ||
        fail "$1 was installed but does not run. Look for an old or broken copy earlier on PATH."
}

is_known() {
    local id
    for id in sandbox "${MAIN[@]}" "${OTHERS[@]}" "${FRAMEWORKS[@]}" "${BUILD_TOOLS[@]}"; do
        if [[ $id == "$1" ]]; then
            return 0
        fi
    done
    return 1
}

main() {
    local wanted=() id
    if (($# == 0)); then
        wanted=(sandbox "${MAIN[@]}")
    fi
    for id in "$@"; do
        case $id in
            -h | --help) usage && return ;;
            all) wanted+=(sandbox valgrind make "${MAIN[@]}" "${OTHERS[@]}" "${FRAMEWORKS[@]}") ;;
            *)
                is_known "$id" || fail "unknown language '$id'. Try --help for the list." 2
                wanted+=("$id")
                ;;
        esac
    done
    for id in "${wanted[@]}"; do
        ensure_installed "$id"
    done
}

main "$@"
