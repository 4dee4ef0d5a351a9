- id: build-essential
  questions:
    - How do I install a C compiler?
    - "gcc: command not found"
    - "g++: command not found"
    - "make: command not found"
    - "configure: error: no acceptable C compiler found in $PATH"
    - get the basic build tools
    - what's the metapackage with everything needed for compiling
  answer: >-
    Run `sudo apt install build-essential`, which brings `gcc`, `g++`, `make` and the standard headers.
    Check with `gcc --version`.

- id: compile-c
  questions:
    - How do I compile and run a C or C++ program?
    - gcc hello world
    - turn my .c file into an executable
    - g++ usage
  answer: >-
    Run `gcc -Wall hello.c -o hello`, then `./hello`. For C++, use `g++ -Wall hello.cpp -o hello`.

- id: compile-source
  questions:
    - How do I install a program from source?
    - configure, make, make install
    - build software from a tarball
    - I have source code, how do I compile it
  answer: >-
    Install `build-essential`, unpack the source and read its README; the usual steps are `./configure`,
    `make` and `sudo make install`. Prefer a package if there is one, as apt won't update this.

- id: compile-uninstall
  questions:
    - How do I uninstall something built from source?
    - undo make install
    - make uninstall
    - apt doesn't know about a program I compiled
  answer: >-
    Run `sudo make uninstall` in the folder where you built it. If there is no such target, its files are
    usually under `/usr/local`; CMake lists them in `install_manifest.txt`.

- id: compile-header
  questions:
    - "fatal error: header.h: No such file or directory"
    - configure says a library is missing although it is installed
    - Package was not found in the pkg-config search path
    - what are -dev packages
  answer: >-
    Install the library's `-dev` package, such as `libssl-dev` for `openssl/ssl.h`. To find the right one,
    install `apt-file`, then run `sudo apt-file update` and `apt-file search name.h`.

- id: compile-no-makefile
  questions:
    - "make: No targets specified and no makefile found"
    - "./configure: No such file or directory"
    - the source has no configure script
    - how do I tell which build system a project uses
  answer: >-
    Run `ls` in the source folder and read its README. `configure` means running `./configure` successfully
    first, `configure.ac` alone needs `autoreconf -i`, `CMakeLists.txt` needs `cmake`, and `meson.build`
    needs `meson`.

- id: cmake
  questions:
    - How do I build a CMake project?
    - "cmake: command not found"
    - compile something with a CMakeLists.txt
    - cmake build steps
  answer: >-
    Install `cmake` and `build-essential`, then run `cmake -S . -B build` and `cmake --build build`.

- id: linker-error
  questions:
    - undefined reference to a function when compiling
    - "/usr/bin/ld: cannot find -lsomething"
    - link a library with gcc
    - "collect2: error: ld returned 1 exit status"
  answer: >-
    Name the library after your source files, as in `gcc main.c -o main -lm`. If `ld` cannot find it,
    install its `-dev` package.

- id: build-dep
  questions:
    - How do I get a package's source code and build dependencies?
    - apt build-dep
    - You must put some 'deb-src' URIs in your sources.list
    - rebuild an ubuntu package
    - install all the dependencies for a compile automatically
  answer: >-
    Enable source repositories, then run `apt source htop` and `sudo apt build-dep htop`. On 24.04, set
    `Types: deb deb-src` in `ubuntu.sources`; on 22.04, uncomment the `deb-src` lines in `sources.list`. Run
    `sudo apt update` afterwards.

- id: shared-library
  questions:
    - "error while loading shared libraries: cannot open shared object file"
    - a program is missing a .so file
    - which libraries does a binary need
    - library I installed isn't found at run time
  answer: >-
    Run `ldd ./program` on a program that you trust to see what is missing, and find its package with
    `apt-file search libname.so`. If you installed the library by hand, run `sudo ldconfig`.

- id: libssl-old
  questions:
    - "libssl.so.1.1: cannot open shared object file: No such file or directory"
    - a program needs libssl1.1
    - libcrypto.so.1.1 is missing
    - "Depends: libssl1.1 but it is not installable"
  answer: >-
    Ubuntu 22.04 and 24.04 have OpenSSL 3, and that program was built for 1.1. Get a build for your release,
    or run it in an `ubuntu:20.04` container. Don't link version 3 to the old name; they are incompatible.

- id: libgl-missing
  questions:
    - "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
    - import cv2 fails on my server
    - opencv needs libGL in docker
    - which package has libGL.so.1
  answer: >-
    Run `sudo apt install libgl1`. For OpenCV on a server or in a container, you can use the pip package
    `opencv-python-headless` in place of `opencv-python`, which needs no graphics libraries.

- id: glibc-version
  questions:
    - version GLIBC_2.38 not found
    - binary needs a newer libc
    - can I upgrade glibc
    - check my glibc version
    - "/lib/x86_64-linux-gnu/libc.so.6: version GLIBC_2.34 not found"
  answer: >-
    The program was built for a newer release; `ldd --version` shows your glibc. Get a build for your
    release, compile it or use a container. Don't replace glibc by hand, as that can break the whole system.

- id: segfault
  questions:
    - Segmentation fault (core dumped)
    - debug a crashing program
    - get a backtrace with gdb
    - my C program crashes
  answer: >-
    The program touched invalid memory. If it is yours, compile with `-g`, run `gdb ./program`, and type
    `run`, then `bt`. Otherwise update or reinstall it, and try it with fresh settings.

- id: alternatives
  questions:
    - How do I switch between installed versions of Java or another tool?
    - update-alternatives
    - change the default java version
    - wrong jdk is being used
    - switch between java versions
  answer: >-
    Run `sudo update-alternatives --config java` and pick a number; do the same for `javac`. Check with
    `java -version`.

- id: python-install
  questions:
    - How do I install Python?
    - "python: command not found"
    - which python version do I have
    - make python run python3
  answer: >-
    Python 3 is already installed as `python3`; check with `python3 --version`. To make plain `python` work
    too, run `sudo apt install python-is-python3`.

- id: python-run
  questions:
    - How do I run a Python script?
    - execute a .py file
    - start my python program from the terminal
    - make a python file directly executable
  answer: >-
    Run `python3 script.py`. To start it as `./script.py`, make its first line `#!/usr/bin/env python3` and
    run `chmod +x script.py`.

- id: pip-install
  questions:
    - How do I install pip?
    - "pip: command not found"
    - "pip3: command not found"
    - No module named pip
    - get the python package installer
  answer: >-
    Run `sudo apt install python3-pip python3-venv`. Install libraries inside a virtual environment, made
    with `python3 -m venv .venv`, and never with `sudo pip`.

- id: python-venv
  questions:
    - How do I create a Python virtual environment?
    - activate a venv
    - keep a project's python dependencies separate
  answer: >-
    Run `sudo apt install python3-venv`, then `python3 -m venv .venv` and `source .venv/bin/activate`. Now
    `pip install -r requirements.txt` affects only that project; `deactivate` leaves it.

- id: python-venv-leave
  questions:
    - How do I deactivate a virtual environment?
    - exit a venv
    - deactivate a venv
    - leave a python virtualenv
    - get rid of (.venv) in my prompt
  answer: >-
    Type `deactivate`, or close the terminal. The environment stays as it is, and `source
    .venv/bin/activate` in the project's folder enters it again.

- id: python-ensurepip
  questions:
    - The virtual environment was not created successfully because ensurepip is not available
    - ensurepip is not available
    - python3 -m venv fails
    - you need to install the python3-venv package
    - No module named ensurepip
  answer: >-
    Run `sudo apt install python3-venv`, then `python3 -m venv .venv` again. For a Python version that you
    added, install its own package, such as `python3.13-venv`.

- id: python-venv-activate-fails
  questions:
    - Why can't I activate my virtual environment?
    - "bash: .venv/bin/activate: No such file or directory"
    - "venv/bin/activate: Permission denied"
    - there is no Scripts/activate in my venv
  answer: >-
    Run `source .venv/bin/activate` from the project's folder, with your environment's name; `ls -a` shows
    it. If `activate` is missing, install `python3-venv` and run `python3 -m venv .venv` again. An
    environment made on Windows won't work here.

- id: pip-requirements
  questions:
    - How do I install or create a requirements.txt?
    - install from requirements.txt
    - pip freeze
    - save my python project's dependencies
  answer: >-
    With your virtual environment active, run `pip install -r requirements.txt`. `pip freeze >
    requirements.txt` overwrites that file with the versions that you have installed.

- id: pip-upgrade
  questions:
    - How do I upgrade pip or a Python package?
    - A new release of pip is available
    - update a library with pip
    - pip install a specific version
  answer: >-
    In your virtual environment, run `python3 -m pip install --upgrade NAME`, with `pip` as the name for pip
    itself. `pip install NAME==1.2.3` picks a version. Leave the system's pip to apt.

- id: pip-list
  questions:
    - How do I list my installed Python packages?
    - pip list
    - which version of a python library do I have
    - show outdated pip packages
  answer: >-
    Run `python3 -m pip list`, adding `--outdated` for those with updates. `python3 -m pip show NAME` gives
    one package's version and location. Each virtual environment has its own list.

- id: pip-no-version
  questions:
    - "ERROR: Could not find a version that satisfies the requirement"
    - "ERROR: No matching distribution found"
    - pip can't find the package version
    - Package requires a different Python
  answer: >-
    Check the package's name on pypi.org, and that the version supports your `python3 --version`; old pinned
    versions often don't. Try without the `==` pin, or use another Python. If connection warnings come
    first, the network or proxy is at fault.

- id: pip-conflict
  questions:
    - How do I fix conflicting pip dependencies?
    - "ERROR: ResolutionImpossible"
    - pip's dependency resolver does not currently take into account all the packages that are installed
    - two python packages need different versions of a library
  answer: >-
    Make a fresh virtual environment and install everything in one `pip install` command, loosening the
    version pins that the error names. `pip check` lists the conflicts that remain.

- id: pip-timeout
  questions:
    - Why does pip time out?
    - "pip ReadTimeoutError: HTTPSConnectionPool Read timed out"
    - pip downloads are very slow
    - use a pypi mirror or proxy with pip
  answer: >-
    Retry with `pip install --timeout 120 NAME`. Behind a proxy, add `--proxy http://HOST:PORT`. For a
    mirror that you trust, run `pip config set global.index-url URL`; `pip config unset global.index-url`
    undoes it.

- id: pip-externally-managed
  questions:
    - "error: externally-managed-environment"
    - pip install refuses to work on 24.04
    - should I use --break-system-packages
    - pip says this environment is externally managed
  answer: >-
    Use a virtual environment: `python3 -m venv .venv && source .venv/bin/activate`, then run pip again. For
    command-line tools, use `pipx install NAME`. Ubuntu 24.04 blocks system-wide pip because it can break
    system tools.

- id: pipx
  questions:
    - How do I install a Python command-line tool globally?
    - pipx usage
    - install a python app without making a venv myself
    - isolated python applications
  answer: >-
    Run `sudo apt install pipx` and `pipx ensurepath`, open a new terminal, then run `pipx install NAME`.
    Undo it with `pipx uninstall NAME`.

- id: python-uv
  questions:
    - How do I install and use uv?
    - "uv: command not found"
    - astral uv on ubuntu
    - get another python version with uv
  answer: >-
    Install `pipx`, run `pipx install uv` and `pipx ensurepath`, and open a new terminal. `uv venv --python
    3.13` then makes an environment, downloading that Python if needed, and `uv pip install NAME` adds
    packages.

- id: python-poetry
  questions:
    - How do I install Poetry?
    - "poetry: command not found"
    - set up a project that has a poetry.lock
    - python poetry on ubuntu
  answer: >-
    Install `pipx`, run `pipx install poetry` and `pipx ensurepath`, and open a new terminal. In the
    project, run `poetry install`, then `poetry run python script.py`.

- id: jupyter-install
  questions:
    - How do I install Jupyter?
    - "jupyter: command not found"
    - open an ipynb notebook
    - run jupyterlab on ubuntu
  answer: >-
    In an active virtual environment, run `pip install jupyterlab`, then `jupyter lab`, which opens in your
    browser. Ctrl+C in the terminal stops it.

- id: pytorch-install
  questions:
    - How do I install PyTorch?
    - No module named 'torch'
    - torch.cuda.is_available() returns False
    - pytorch doesn't see my gpu
  answer: >-
    In a virtual environment, run `pip install torch`, which brings its own CUDA libraries on x86-64. If it
    sees no NVIDIA GPU, check that `nvidia-smi` works; pytorch.org lists builds for older drivers, AMD cards
    and CPU only.

- id: ollama-install
  questions:
    - How do I install and run Ollama?
    - run ollama
    - "ollama: command not found"
    - run a local llm on ubuntu
  answer: >-
    Follow the Linux instructions at ollama.com, or run `sudo snap install ollama` for a community build.
    Then `ollama run llama3.2`, for example, downloads that model and starts a chat; `/bye` leaves. Models
    take gigabytes of disk and memory.

- id: ollama-connect
  questions:
    - "Error: could not connect to ollama app, is it running?"
    - ollama server not responding
    - connection refused on port 11434
    - start the ollama service
  answer: >-
    Start Ollama with `sudo systemctl start ollama`, or `sudo snap start ollama` for the snap, or run
    `ollama serve` in another terminal. `ollama list` then shows your models.

- id: python-module
  questions:
    - "ModuleNotFoundError: No module named"
    - python can't import a package I installed
    - how do I install a python library
    - pip installed it but import fails
  answer: >-
    Activate your virtual environment and run `python3 -m pip install NAME`, so that it goes to the Python
    that runs your script. Many libraries are also in apt, as in `sudo apt install python3-requests`.

- id: python-distutils
  questions:
    - "ModuleNotFoundError: No module named 'distutils'"
    - python3-distutils has no installation candidate
    - distutils is missing in python 3.12
    - No module named 'distutils.util'
  answer: >-
    Python 3.12, in Ubuntu 24.04, dropped `distutils`, but setuptools supplies it: run `pip install
    setuptools` in your virtual environment, or `sudo apt install python3-setuptools` outside one. On 22.04,
    install `python3-distutils`.

- id: python-indentation
  questions:
    - "IndentationError: unexpected indent"
    - "TabError: inconsistent use of tabs and spaces in indentation"
    - "IndentationError: expected an indented block"
    - python complains about my indentation
  answer: >-
    Python needs every line of a block indented alike, usually by four spaces, after a line ending in `:`.
    Check the line named and the one above it; `cat -A script.py` shows tabs as `^I`.

- id: python-prompt-exit
  questions:
    - How do I get out of the Python prompt?
    - my terminal shows >>>
    - quit the python interpreter
    - "pip install gives SyntaxError: invalid syntax"
  answer: >-
    Type `exit()` or press Ctrl+D. The `>>>` prompt takes only Python code, so run commands such as `pip
    install` after leaving it.

- id: python-other-version
  questions:
    - How do I install a different Python version?
    - upgrade python
    - deadsnakes ppa
    - my project needs another python release
    - can I replace the system python
  answer: >-
    Add the third-party PPA with `sudo add-apt-repository ppa:deadsnakes/ppa`, install a version such as
    `python3.13-venv`, and run `python3.13 -m venv .venv`. Never remove or replace the system `python3`,
    which Ubuntu depends on.

- id: python-apt-pkg
  questions:
    - No module named 'apt_pkg'
    - apt broke after I changed the default python
    - terminal won't open after switching python3
    - restore the system python
  answer: >-
    Point `python3` back at Ubuntu's version: `sudo ln -sf python3.12 /usr/bin/python3` on 24.04, or
    `python3.10` on 22.04. Then run `sudo apt install --reinstall python3-apt`.

- id: python-dev
  questions:
    - "fatal error: Python.h: No such file or directory"
    - pip fails building a wheel
    - "error: command 'x86_64-linux-gnu-gcc' failed"
    - python development headers
    - "error: Failed building wheel for a package"
    - "error: subprocess-exited-with-error"
  answer: >-
    Run `sudo apt install python3-dev build-essential` and try again. If another header is missing, install
    that library's `-dev` package too.

- id: python-db-headers
  questions:
    - "Error: pg_config executable not found"
    - pip install psycopg2 fails
    - pip install mysqlclient fails
    - mysql_config not found
  answer: >-
    Install `build-essential` and `python3-dev`, plus `libpq-dev` for psycopg2, or
    `default-libmysqlclient-dev` and `pkg-config` for mysqlclient. Then run pip again. `pip install
    psycopg2-binary` needs no compiling.

- id: python2
  questions:
    - How do I install Python 2?
    - an old script needs python2.7
    - "python2: command not found"
    - is python 2 still available
  answer: >-
    On 22.04, run `sudo apt install python2`. It is gone from 24.04 and no longer maintained, so port the
    script or run it in a `python:2.7` container.

- id: java-install
  questions:
    - How do I install Java?
    - "java: command not found"
    - "javac: command not found"
    - get the jdk
    - javac is missing
    - install openjdk 17 or 21
  answer: >-
    Run `sudo apt install default-jdk`, or `default-jre` if you only run programs. For a set version, use a
    name such as `openjdk-17-jdk`. Check with `java -version`.

- id: java-home
  questions:
    - How do I set JAVA_HOME?
    - JAVA_HOME is not defined correctly
    - where is the jdk installed
    - maven or gradle can't find java
  answer: >-
    With `default-jdk` installed, add `export JAVA_HOME=/usr/lib/jvm/default-java` to `~/.bashrc` and open a
    new terminal. `ls /usr/lib/jvm` shows the installed versions, in case you want another.

- id: java-jar
  questions:
    - How do I run a .jar file?
    - open a java application
    - double clicking a jar does nothing
    - UnsupportedClassVersionError
  answer: >-
    Run `java -jar app.jar`, after installing `default-jre`. An UnsupportedClassVersionError means that it
    needs a newer Java, such as `openjdk-21-jre`.

- id: node-install
  questions:
    - How do I install Node.js and npm?
    - "npm: command not found"
    - ubuntu's node version is too old
    - get a newer nodejs
    - "/usr/bin/env: 'node': No such file or directory"
    - "node: command not found"
  answer: >-
    Run `sudo apt install nodejs npm`, which gives Node 12 on 22.04 and 18 on 24.04. For a newer one, run
    `sudo snap install node --classic --channel=24` instead, or use a version manager such as nvm.

- id: nvm-install
  questions:
    - How do I install nvm?
    - set up node version manager
    - nvm on ubuntu
    - install node with nvm
  answer: >-
    Download `install.sh` as described at github.com/nvm-sh/nvm, read it, and run `bash install.sh` without
    sudo. Open a new terminal, then run `nvm install --lts`. nvm isn't in apt.

- id: nvm-not-found
  questions:
    - "nvm: command not found"
    - installed nvm but the terminal can't find it
    - nvm doesn't work in a script or with sudo
    - Command 'nvm' not found
  answer: >-
    nvm is a shell function, so open a new terminal or run `source ~/.nvm/nvm.sh`; scripts need that line
    too, and sudo can't run it. If that file is missing, install nvm from github.com/nvm-sh/nvm.

- id: nvm-use
  questions:
    - How do I switch Node versions?
    - set the default node version in nvm
    - npm WARN EBADENGINE Unsupported engine
    - The engine "node" is incompatible with this module
  answer: >-
    With nvm, run `nvm install 22` and `nvm use 22`, giving the version that your project needs. `nvm alias
    default 22` keeps it for new terminals, and `node -v` shows the current one.

- id: node-run
  questions:
    - How do I run a Node.js project?
    - "npm error Missing script: \"start\""
    - run a js file from the terminal
    - npm ERR! enoent Could not read package.json
  answer: >-
    In the folder that holds `package.json`, run `npm install`, then `npm start`. `npm run` lists the
    scripts that the project really has, such as `dev`. For one file, run `node app.js`.

- id: node-module-missing
  questions:
    - "Error: Cannot find module"
    - node says MODULE_NOT_FOUND
    - "sh: 1: vite: not found"
    - "sh: 1: react-scripts: not found"
  answer: >-
    Run `npm install` in the project's folder, or `npm install NAME` if the module isn't in `package.json`.
    If the error names one of your own files, check its path and capital letters.

- id: npm-eresolve
  questions:
    - npm ERR! ERESOLVE unable to resolve dependency tree
    - npm error code ERESOLVE
    - conflicting peer dependency in npm
    - should I use --legacy-peer-deps
  answer: >-
    Two packages want different versions of a dependency, which the error names; update the older package.
    `npm install --legacy-peer-deps` skips the check, but the combination may not work.

- id: node-heap
  questions:
    - "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory"
    - node runs out of memory during a build
    - raise node's memory limit
    - max-old-space-size
  answer: >-
    Run `export NODE_OPTIONS=--max-old-space-size=4096`, then your command again. The number is in
    megabytes; keep it below the available memory that `free -m` shows.

- id: node-openssl
  questions:
    - error:0308010C:digital envelope routines::unsupported
    - ERR_OSSL_EVP_UNSUPPORTED
    - old webpack project fails on new node
    - openssl-legacy-provider
  answer: >-
    An old build tool, usually webpack 4, uses a hash that Node 17 and later turn off. Update the tool, or
    for now run `export NODE_OPTIONS=--openssl-legacy-provider` before building.

- id: yarn-install
  questions:
    - How do I install Yarn or pnpm?
    - "yarn: command not found"
    - "pnpm: command not found"
    - "yarn says No such file or directory: 'install'"
  answer: >-
    With Node installed, run `npm install -g yarn` or `npm install -g pnpm`, with `sudo` if Node came from apt
    rather than nvm. Ubuntu's `cmdtest` package has an unrelated `yarn` command; if you got that, run `sudo apt
    remove cmdtest`.

- id: npm-eacces
  questions:
    - npm ERR! code EACCES
    - npm install -g says permission denied
    - global npm packages without sudo
    - change the npm prefix
  answer: >-
    Run `npm config set prefix ~/.local` and install again without sudo. Commands then go to `~/.local/bin`,
    which joins your PATH at the next login.

- id: go-install
  questions:
    - How do I install Go?
    - golang on ubuntu
    - "go: command not found"
    - get a recent go toolchain
  answer: >-
    Run `sudo snap install go --classic` for a current version, or `sudo apt install golang-go` for Ubuntu's
    older one. Check with `go version`.

- id: rust-install
  questions:
    - How do I install Rust?
    - "cargo: command not found"
    - set up rustup
    - get rustc on ubuntu
  answer: >-
    Run `sudo snap install rustup --classic`, then `rustup default stable`. You also need `build-essential`
    for linking. Check with `cargo --version`.

- id: ruby-install
  questions:
    - How do I install Ruby?
    - "gem: command not found"
    - set up ruby and bundler
    - ruby development environment
  answer: >-
    Run `sudo apt install ruby-full ruby-bundler build-essential`. Check with `ruby --version`.

- id: dotnet-install
  questions:
    - How do I install .NET?
    - dotnet sdk on ubuntu
    - develop c# on linux
    - "dotnet: command not found"
  answer: >-
    Run `apt search --names-only dotnet-sdk` to see the versions for your release, and install the newest,
    as in `sudo apt install dotnet-sdk-8.0`. Check with `dotnet --info`.

- id: git-install
  questions:
    - How do I install and set up Git?
    - "git: command not found"
    - get git on ubuntu
    - first-time git setup
  answer: >-
    Run `sudo apt install git`, then `git config --global user.name 'Your Name'` and `git config --global
    user.email you@example.com`.

- id: git-identity
  questions:
    - How do I set my Git name and email?
    - Author identity unknown *** Please tell me who you are.
    - Please tell me who you are
    - "fatal: unable to auto-detect email address"
    - set my git name and email
  answer: >-
    Run `git config --global user.name 'Your Name'` and `git config --global user.email you@example.com`
    with your own details, then commit again. Leave out `--global` to set them for one repository.

- id: git-clone
  questions:
    - How do I clone a Git repository?
    - download a project from github
    - get the code from a git url
  answer: >-
    Run `git clone URL`, which creates a folder with the project. Later, run `git pull` inside it to get new
    changes.

- id: git-pull
  questions:
    - How do I get the latest changes with Git?
    - update my copy of a repo
    - git pull or git fetch
    - sync my clone with github
  answer: >-
    Run `git pull` in the project's folder, after committing or stashing your edits. `git fetch` only
    downloads the new commits, without changing your files.

- id: git-repo-not-found
  questions:
    - "remote: Repository not found"
    - "fatal: repository not found when cloning"
    - can't clone a private repo
    - "git push says The requested URL returned error: 403"
  answer: >-
    The address is wrong, or the account that Git signs in with has no access; private repositories also
    show as not found. Check `git remote -v`, then your account with `gh auth status` or `ssh -T
    git@github.com`.

- id: git-submodules
  questions:
    - How do I download a repository's submodules?
    - submodule folders are empty after cloning
    - git clone recursive
    - update git submodules
  answer: >-
    Run `git submodule update --init --recursive` in the repository. Next time, use `git clone
    --recurse-submodules URL`.

- id: git-commit
  questions:
    - How do I commit and push changes?
    - basic git workflow
    - upload my work to github
    - save my edits in git
  answer: >-
    Run `git add FILE`, `git commit -m 'Describe the change'` and `git push`. `git status` shows what will
    be included.

- id: git-log
  questions:
    - How do I see my changes and history in Git?
    - list recent git commits
    - git diff
    - who changed this line in git
  answer: >-
    `git status` lists changed files, `git diff` shows unstaged edits and `git diff --staged` staged ones.
    `git log --oneline` lists commits, and `git blame FILE` shows who last changed each line. Press q to
    leave.

- id: git-unstage
  questions:
    - How do I unstage a file in Git?
    - undo git add
    - I staged the wrong file
    - take a file out of the next commit
  answer: >-
    Run `git reset -- FILE`, or plain `git reset` to unstage everything. The files in your folder stay as
    they are.

- id: git-amend
  questions:
    - How do I change my last commit message?
    - git commit --amend
    - add a forgotten file to the last commit
    - typo in my commit message
  answer: >-
    Run `git commit --amend -m 'New message'`; anything staged with `git add` goes in too. Amend only a
    commit that you haven't pushed, as it rewrites history.

- id: git-index-lock
  questions:
    - "fatal: Unable to create '.git/index.lock': File exists"
    - Another git process seems to be running in this repository
    - stale git lock file
    - git is locked after a crash
  answer: >-
    Deleting the lock while Git is working can damage the index, so close any commit editor and check that
    `pgrep -a git` shows nothing. Then run `rm .git/index.lock` in the repository's top folder.

- id: git-gpg-sign
  questions:
    - "error: gpg failed to sign the data"
    - git commit fails with gpg signing failed
    - "gpg: signing failed: Inappropriate ioctl for device"
    - can't sign my git commits
  answer: >-
    Run `export GPG_TTY=$(tty)` and commit again; add that line to `~/.bashrc` to keep it. Check that `git
    config user.signingkey` names an unexpired key from `gpg --list-secret-keys --keyid-format=long`. `git
    commit --no-gpg-sign` skips signing once.

- id: git-init
  questions:
    - "fatal: not a git repository"
    - start a new git repo
    - put an existing folder under version control
    - git init and add a remote
    - "fatal: not a git repository (or any of the parent directories): .git"
  answer: >-
    If the project already uses Git, `cd` into its folder. To start a new repository, run `git init`, and
    link it to a server with `git remote add origin URL`.

- id: git-remote
  questions:
    - How do I see or change a Git remote's URL?
    - "error: remote origin already exists"
    - "fatal: 'origin' does not appear to be a git repository"
    - switch my repo from https to ssh
  answer: >-
    `git remote -v` shows the addresses. Change one with `git remote set-url origin URL`, or run `git remote
    add origin URL` if none is listed.

- id: git-branch
  questions:
    - How do I create or switch Git branches?
    - new git branch
    - list branches
    - merge my branch into main
  answer: >-
    `git switch -c feature` creates a branch, `git switch main` goes back and `git branch` lists them. From
    `main`, `git merge feature` brings its work in.

- id: git-branch-delete
  questions:
    - How do I delete a Git branch?
    - remove a local branch
    - delete a branch on the remote
    - "error: The branch is not fully merged"
  answer: >-
    Deleting an unmerged branch loses its commits, so `git branch -d NAME` refuses unless you use `-D`.
    Switch to another branch first. `git push origin --delete NAME` deletes it on the server, for everyone.

- id: git-branch-rename
  questions:
    - How do I rename a Git branch?
    - rename master to main
    - change my branch's name
    - make git init use main by default
  answer: >-
    On that branch, run `git branch -m main`, with the new name, then `git push -u origin main`. For new
    repositories, run `git config --global init.defaultBranch main`.

- id: git-upstream
  questions:
    - "fatal: The current branch has no upstream branch"
    - There is no tracking information for the current branch
    - push a new branch to github
    - git set upstream
  answer: >-
    Run `git push -u origin HEAD`, which publishes the branch and links it for later pushes and pulls. To
    link to an existing one, run `git branch -u origin/NAME`.

- id: git-refspec
  questions:
    - "error: src refspec main does not match any"
    - "error: src refspec master does not match any"
    - first push of a new repo fails
    - git push says my branch doesn't exist
  answer: >-
    You have no commit yet, or your branch has another name. Make a first commit with `git add FILE` and
    `git commit -m 'Start'`, then run `git push -u origin HEAD`.

- id: git-detached
  questions:
    - You are in 'detached HEAD' state
    - git says HEAD detached at a commit
    - get back to my branch after checking out a commit
    - You are not currently on a branch
  answer: >-
    You are on a commit rather than a branch. If you made commits there, keep them with `git switch -c
    rescue`. Otherwise return with `git switch main`, using your branch's name.

- id: git-undo-commit
  questions:
    - How do I undo my last Git commit?
    - uncommit but keep my changes
    - revert a commit that I already pushed
    - I committed by mistake
  answer: >-
    Run `git reset --soft HEAD~1`, which keeps your changes. If the commit is already pushed, use `git
    revert HEAD` instead.

- id: git-reflog
  questions:
    - How do I recover a lost Git commit?
    - undo git reset --hard
    - restore a deleted git branch
    - my commits vanished after a rebase
  answer: >-
    Run `git reflog`, find the commit from before the mistake, and run `git branch rescue HASH` to get it
    back on a new branch. Edits that were never committed aren't listed there.

- id: git-discard
  questions:
    - How do I discard local changes in Git?
    - reset a file to the last commit
    - throw away my uncommitted edits
    - git restore a file
  answer: >-
    `git restore FILE` permanently discards your unstaged edits to that file. To keep them, run `git stash`
    instead, and bring them back with `git stash pop`.

- id: git-local-changes
  questions:
    - "error: Your local changes to the following files would be overwritten by merge"
    - Your local changes would be overwritten by checkout
    - Please commit your changes or stash them before you switch branches
    - "error: cannot pull with rebase: You have unstaged changes"
    - The following untracked working tree files would be overwritten by merge
  answer: >-
    Run `git stash` to set your edits aside, repeat the pull or switch, then run `git stash pop` to bring
    them back. Committing them first works too. If the files are untracked, move or rename them first.

- id: git-stash
  questions:
    - How do I use git stash?
    - set my edits aside with git stash
    - get my stashed changes back
    - undo git stash
  answer: >-
    `git stash` sets your uncommitted edits aside, and `git stash pop` brings back the latest ones. `git
    stash -u` includes new files, and `git stash list` shows what is saved.

- id: git-conflict
  questions:
    - How do I resolve a Git merge conflict?
    - Automatic merge failed; fix conflicts
    - what are the <<<<<<< markers in my file
    - abort a merge
  answer: >-
    Edit each file that `git status` lists, keep the right lines and take out the markers, then run `git add
    FILE` and `git commit`. `git merge --abort` backs out.

- id: git-push-rejected
  questions:
    - Updates were rejected because the remote contains work that you do not have
    - git push fails with non-fast-forward
    - failed to push some refs
    - my branch is behind the remote
  answer: >-
    Run `git pull --rebase`, settle any conflicts, then run `git push` again. Avoid forcing the push, which
    can erase other people's commits.

- id: git-divergent
  questions:
    - "fatal: Need to specify how to reconcile divergent branches"
    - You have divergent branches
    - "fatal: Not possible to fast-forward, aborting"
    - Your branch and 'origin/main' have diverged
  answer: >-
    You and the server both have new commits. Run `git pull --rebase` to put yours on top, or `git pull
    --no-rebase` to merge. `git config --global pull.rebase true` makes the first your default.

- id: git-unrelated
  questions:
    - "fatal: refusing to merge unrelated histories"
    - can't pull after creating the github repo with a readme
    - merge two separately started git repositories
    - allow-unrelated-histories
  answer: >-
    The two repositories were started separately. Check with `git remote -v` that it is the right one, then
    run `git pull --no-rebase --allow-unrelated-histories origin main` and settle any conflicts.

- id: git-github-auth
  questions:
    - How do I authenticate Git with GitHub?
    - git keeps asking for my username and password
    - add my ssh key to github
    - "git@github.com: Permission denied (publickey)"
  answer: >-
    Unless you already have a key, create one with `ssh-keygen -t ed25519`, and add the contents of
    `~/.ssh/id_ed25519.pub` to your GitHub account's SSH keys. Then run `git remote set-url origin
    git@github.com:OWNER/REPO.git` with your repository, and test with `ssh -T git@github.com`.

- id: git-github-token
  questions:
    - "remote: Support for password authentication was removed on August 13, 2021."
    - Support for password authentication was removed
    - "remote: Invalid username or token. Password authentication is not supported for Git operations."
    - "fatal: Authentication failed when pushing to github"
    - use a github personal access token
  answer: >-
    GitHub doesn't take your account password from Git. Run `sudo apt install gh` and `gh auth login`,
    letting it authenticate Git. Or create a personal access token in GitHub's Developer settings, and paste
    it at the password prompt.

- id: vscode-install
  questions:
    - How do I install Visual Studio Code?
    - get vscode on ubuntu
    - install vs code
    - "code: command not found"
    - good code editor for linux
  answer: >-
    Run `sudo snap install code --classic`, or install the `.deb` from code.visualstudio.com. `code .` opens
    the current folder.

- id: jetbrains-install
  questions:
    - How do I install PyCharm or IntelliJ?
    - jetbrains ide on ubuntu
    - python or java ide
  answer: >-
    Search for it in App Center (Ubuntu Software on 22.04), where JetBrains publishes its snaps, or use the
    Toolbox App from jetbrains.com.

- id: android-studio
  questions:
    - How do I install Android Studio?
    - android development on ubuntu
    - "adb: command not found"
  answer: >-
    Run `sudo snap install android-studio --classic`, or download it from developer.android.com. For `adb`
    alone, run `sudo apt install adb`.

- id: conda-install
  questions:
    - How do I install conda?
    - anaconda on ubuntu
    - set up miniconda or miniforge
  answer: >-
    Download the Linux installer for Miniforge from conda-forge.org, run it without sudo, as in `bash
    Miniforge3-Linux-x86_64.sh`, and let it set up your shell. Then open a new terminal.

- id: conda-env
  questions:
    - How do I create and activate a conda environment?
    - list my conda envs
    - "conda: command not found"
    - "CondaError: Run 'conda init' before 'conda activate'"
  answer: >-
    Run `conda create -n myenv python=3.12` with a name of your own, then `conda activate myenv`; `conda env
    list` lists them. If the shell doesn't know conda, run `~/miniforge3/bin/conda init`, using your install
    folder, and open a new terminal.

- id: conda-leave
  questions:
    - How do I leave a conda environment?
    - conda deactivate
    - get rid of (base) in my prompt
    - stop conda activating in every terminal
  answer: >-
    Run `conda deactivate`. To stop `base` starting in each new terminal, run `conda config --set
    auto_activate_base false`.

- id: compile-trouble
  questions:
    - Why won't this program compile?
    - make stops with error 1
    - need help building something from source
    - lots of errors when I run make
  answer: >-
    Find the first line that says error, not the last; it usually names a missing `-dev` package. Check that
    `build-essential` is installed. What are you building, and what is that line?

- id: configure-no-compiler
  questions:
    - "configure: error: C compiler cannot create executables"
    - no acceptable C compiler found in $PATH
    - c++ preprocessor fails sanity check
    - gcc can't find stdio.h
  answer: >-
    Run `sudo apt install build-essential`, which adds the compilers and the C library headers, then try
    again. If `./configure` still fails, the real error is in `config.log`.

- id: configure-missing-lib
  questions:
    - Why does configure say a library is missing when it is installed?
    - "configure error: no package found, adjust PKG_CONFIG_PATH"
    - ./configure fails with package requirements not met
    - configure can't find a dependency
  answer: >-
    Install the library's development package, whose name ends in `-dev`, such as `libxml2-dev`, and also
    `pkg-config`. Find it with `apt search NAME`. Which library does the error name?

- id: configure-not-found
  questions:
    - Why is there no configure script?
    - "bash: ./configure: No such file or directory"
    - source only has autogen.sh
    - aclocal or autoreconf not found
  answer: >-
    Make sure that you are in the unpacked source folder, and read its README. If it has `autogen.sh` or
    `configure.ac`, install `autoconf`, `automake` and `libtool`, and run `autoreconf -i`.

- id: configure-options
  questions:
    - How do I pass options to configure?
    - which --prefix should I build with
    - set CFLAGS for a build
    - compile and install without root
  answer: >-
    `./configure --help` lists the options, and compiler flags go at the end, as in `./configure
    CFLAGS=-O2`. The default prefix is `/usr/local`; `--prefix=$HOME/.local` installs without root.

- id: dev-packages
  questions:
    - What are -devel packages called on Ubuntu?
    - where do I get the development headers for a library
    - what is a -dev package
    - package name for zlib, png or readline headers
  answer: >-
    Development packages end in `-dev` and mostly start with `lib`, as in `libpng-dev`, `libreadline-dev`
    and `zlib1g-dev`. Search with `apt search --names-only NAME`.

- id: gtk-dev
  questions:
    - How do I install the GTK development libraries?
    - configure can't find gtk+-2.0
    - glib or pango headers missing when compiling
  answer: >-
    Run `sudo apt install libgtk-3-dev`, or `libgtk2.0-dev` or `libgtk-4-dev` for those versions; GLib and
    Pango come with it. Compile with `gcc app.c $(pkg-config --cflags --libs gtk+-3.0)`.

- id: qt-dev
  questions:
    - How do I install Qt for development?
    - qt creator from the repos or the website
    - qmake not found
    - need qt4 headers to build a program
  answer: >-
    Run `sudo apt install qtcreator qt6-base-dev`, or `qtbase5-dev` for Qt 5. Qt 4 is no longer packaged,
    and qt.io offers newer versions.

- id: sdl-dev
  questions:
    - How do I install the SDL libraries?
    - "configure: unable to find SDL or SDL_ttf"
    - undefined reference to SDL_Init
  answer: >-
    Run `sudo apt install libsdl2-dev`, or `libsdl1.2-dev` for old code, plus extras such as
    `libsdl2-ttf-dev`. Put `$(sdl2-config --cflags --libs)` after your source files.

- id: x11-dev
  questions:
    - Which package has the X11 or OpenGL headers?
    - configure can't find X includes
    - X11/Xlib.h or GL/gl.h not found
  answer: >-
    Install `xorg-dev` for the X11 headers, and `libgl1-mesa-dev` and `freeglut3-dev` for OpenGL. Then run
    `./configure` again.

- id: ncurses-dev
  questions:
    - How do I install the ncurses development files?
    - make menuconfig needs ncurses
    - cannot find -lncurses or curses.h
    - there's no ncurses-devel package
  answer: >-
    Run `sudo apt install libncurses-dev`, and link with `-lncurses`. For `make menuconfig`, also install
    `flex` and `bison`, and run it in the kernel source folder.

- id: build-tool-missing
  questions:
    - Where do I get flex, yacc or gmake?
    - configure says lex or bison is missing
    - msgfmt or makeinfo not found during a build
  answer: >-
    Install `flex` for lex, `bison` for yacc, `gettext` for msgfmt and `texinfo` for makeinfo. On Ubuntu,
    plain `make` is GNU make, the same as gmake.

- id: make-clean
  questions:
    - How do I clean up after a failed build?
    - undo make and start the compile over
    - can I delete the source folder after make install
  answer: >-
    `make clean` deletes the compiled files, and `make distclean` the configuration too. Keep the source
    folder after installing if you may want `sudo make uninstall` later.

- id: make-install-where
  questions:
    - Where does make install put a program?
    - compiled it and ran make install, how do I start it
    - run a program from the build folder without installing
  answer: >-
    `make install` usually puts a program in `/usr/local/bin`, so type its name in a terminal; it may not
    get a menu entry. Many programs also run from the build folder as `./name`.

- id: checkinstall
  questions:
    - How do I keep track of what make install adds?
    - how do I use checkinstall
    - turn my compiled program into a removable package
  answer: >-
    Install `checkinstall` and run `sudo checkinstall` in place of `sudo make install`. It builds and
    installs a simple `.deb`, which apt can remove later.

- id: deb-build
  questions:
    - How do I build a Debian package?
    - guide to packaging my program as a .deb
    - rebuild an ubuntu package with different options
    - upload my software to a ppa
  answer: >-
    Install `devscripts` and `debhelper`, edit the source's `debian` folder (`dh_make` creates one), and run
    `debuild -us -uc`. Build options go in `debian/rules`. PPAs take signed source uploads through `dput`.

- id: makefile-separator
  questions:
    - "Makefile: missing separator. Stop"
    - how do I write a simple makefile
    - make complains about spaces in my makefile
  answer: >-
    Each command line under a rule must start with a Tab, not spaces. A rule is `hello: hello.c`, followed
    by a tab-indented `gcc hello.c -o hello`.

- id: gcc-version
  questions:
    - How do I use a different version of GCC?
    - which gcc version do I have
    - install an older or newer g++
    - change the default c compiler
  answer: >-
    `gcc --version` shows yours: 11 on 22.04 and 13 on 24.04. Install another beside it, such as `gcc-12`,
    and pick it for one build with `make CC=gcc-12`.

- id: gcc-cpp-errors
  questions:
    - Why can't gcc compile my C++ program?
    - cout and cin are not declared
    - iostream.h or conio.h not found
    - "undefined reference to std:: functions"
  answer: >-
    Compile with `g++` rather than `gcc`, include `<iostream>` without `.h`, and write `std::cout`.
    `conio.h` belongs to DOS and Windows compilers; the nearest thing is ncurses.

- id: run-compiled
  questions:
    - How do I run the program that I compiled?
    - a.out command not found
    - "a.out: command not found"
    - gcc says no such file or no input files
  answer: >-
    Run `./a.out`, with the leading `./`, or the name that you gave after `-o`. If gcc can't find your
    source, `cd` to its folder and check the name with `ls`.

- id: static-link
  questions:
    - How do I link a program statically?
    - where are the static .a libraries
    - build a binary that runs on older distros
  answer: >-
    Add `-static` when linking, or configure with `LDFLAGS=-static`; the `.a` files come in `-dev` packages.
    For older systems, building in a container of the oldest release is more reliable.

- id: cross-compile
  questions:
    - How do I cross-compile for ARM or Windows?
    - set up an arm gcc toolchain
    - build 32-bit binaries on 64-bit ubuntu
  answer: >-
    Install `gcc-aarch64-linux-gnu` or `gcc-arm-linux-gnueabihf` for ARM Linux, `gcc-arm-none-eabi` for
    microcontrollers, or `mingw-w64` for Windows. For 32-bit x86, use `gcc-multilib` and `-m32`.

- id: library-check
  questions:
    - How do I check whether a library is installed?
    - which version of a shared lib do I have
    - where is a .so file on my system
  answer: >-
    Run `ldconfig -p | grep NAME` to see the installed libraries and their paths. `pkg-config --modversion
    NAME` gives the version if its development files are there too.

- id: library-path
  questions:
    - How do I add a folder to the library path?
    - ldd says not found but the library is there
    - set LD_LIBRARY_PATH
  answer: >-
    For one run, use `LD_LIBRARY_PATH=/path/to/libs ./program`. To make it permanent, list the folder in a
    `.conf` file in `/etc/ld.so.conf.d` and run `sudo ldconfig`. A 32-bit program needs 32-bit libraries.

- id: glibc-about
  questions:
    - What is glibc, and can I upgrade it?
    - install a newer libc6
    - which package provides glibc
  answer: >-
    glibc is the core C library, packaged as `libc6`, with headers in `libc6-dev`. Nearly everything depends
    on it, so get a newer one only by upgrading Ubuntu or using a container.

- id: dev-manpages
  questions:
    - How do I install the man pages for C functions?
    - no manual entry for printf in section 3
    - system call documentation is missing
  answer: >-
    Run `sudo apt install manpages-dev`, then `man 2 open` or `man 3 printf`. `manpages-posix-dev` adds the
    POSIX versions.

- id: debug-c
  questions:
    - How do I debug a C program?
    - how to use gdb
    - find memory leaks in my code
    - trace what a program is doing
  answer: >-
    Compile with `-g`, run `gdb ./program`, and use `break main`, `run`, `next` and `bt`. `valgrind` finds
    memory errors, and `strace` shows system calls.

- id: ubuntu-source
  questions:
    - Where can I get Ubuntu's source code?
    - can I build all of ubuntu from source
    - read the code of apt or the installer
  answer: >-
    Each package has its own: enable source repositories and run `apt source NAME`, which unpacks into the
    current folder, or browse launchpad.net/ubuntu. There is no single tree to compile.

- id: ide-c
  questions:
    - What is a good IDE for C or C++?
    - c++ editor for ubuntu
    - something like visual studio or dev-c++
    - install code::blocks or anjuta
  answer: >-
    Try `geany` for something light, `codeblocks` or `qtcreator` for a full IDE, or Visual Studio Code.
    Install `build-essential` too, for the compiler.

- id: code-editor
  questions:
    - What is a good editor for programming?
    - php or javascript editor with autocompletion
    - text editor with syntax highlighting for coders
    - python ide for ubuntu
  answer: >-
    Visual Studio Code (`sudo snap install code --classic`) suits most languages. `geany` and `kate` are
    lighter, `thonny` suits Python beginners, and `vim` or `micro` work in a terminal.

- id: web-editor
  questions:
    - Is there something like Dreamweaver?
    - wysiwyg html editor for linux
    - nvu or kompozer replacement
    - program for designing web pages
  answer: >-
    Use `bluefish`, or Visual Studio Code with its Live Preview extension, and view the page in a browser.
    Nvu and KompoZer are abandoned; for editing without code, use WordPress.

- id: eclipse
  questions:
    - How do I install Eclipse?
    - eclipse won't start
    - add the cdt or php plugin to eclipse
    - eclipse isn't in apt
  answer: >-
    Run `sudo snap install eclipse --classic`, or use the installer from eclipse.org, and add languages
    under Help, Eclipse Marketplace. If it fails, start it in a terminal and check `.metadata/.log` in the
    workspace.

- id: netbeans
  questions:
    - How do I install NetBeans?
    - netbeans can't find the jdk
    - java ide other than eclipse
  answer: >-
    Run `sudo apt install default-jdk` and `sudo snap install netbeans --classic`. If it asks for the JDK,
    give `/usr/lib/jvm/default-java`. IntelliJ IDEA is the main alternative.

- id: visual-studio
  questions:
    - Can I use Visual Studio or Visual Basic on Ubuntu?
    - open a .sln project in linux
    - vb6 equivalent with a form designer
    - drag and drop gui builder
  answer: >-
    Visual Studio needs Windows, but VS Code with the .NET SDK builds many `.sln` projects. `gambas3` is
    closest to Visual Basic, and Qt Creator and `lazarus` also have form designers.

- id: learn-programming
  questions:
    - How do I start programming on Ubuntu?
    - which language should a beginner learn on linux
    - sites for learning to code
    - I want to write my own linux application
  answer: >-
    Start with Python, which is already installed: run `python3` and follow docs.python.org/3/tutorial. For
    C or C++, install `build-essential`. What would you like to build?

- id: java-trouble
  questions:
    - A Java program won't run
    - having trouble with java on ubuntu
    - my java apps stopped working
    - is java installed on my system
  answer: >-
    Run `java -version`, and install `default-jre` if it is missing. Then start the program from a terminal;
    old ones often need `openjdk-8-jre`. What error does it print?

- id: java-oracle
  questions:
    - How do I install Oracle Java?
    - can't find sun-java6-jre in apt
    - webupd8 oracle-java-installer fails
    - openjdk or sun java, which one
  answer: >-
    Use OpenJDK (`sudo apt install default-jdk`), which is built from the same code; the `sun-java` packages
    and WebUpd8 PPA are gone. If you must have Oracle's, install its `.deb` from oracle.com/java.

- id: java-remove
  questions:
    - How do I uninstall Java?
    - remove all old jdk versions
    - java -version still works after removing it
  answer: >-
    List them with `apt list --installed 'openjdk*'` and remove each with `sudo apt remove`, including the
    `-headless` ones. `readlink -f $(which java)` shows where any remaining copy is.

- id: java-compile
  questions:
    - How do I compile and run a Java program?
    - javac not found
    - could not find or load main class
    - how do I set the CLASSPATH
  answer: >-
    Install `default-jdk`, then run `javac Hello.java` and `java Hello`, without `.class`. Add libraries
    with `java -cp .:lib.jar Hello`, or `export CLASSPATH=.:lib.jar`.

- id: java-security
  questions:
    - Is Ubuntu's Java kept up to date?
    - has the java vulnerability been fixed in openjdk
    - how do I update java
  answer: >-
    OpenJDK gets security fixes through normal updates, so run `sudo apt update && sudo apt upgrade`. Look
    up a particular flaw at ubuntu.com/security/cves.

- id: java-build
  questions:
    - How do I build a project with Maven or Ant?
    - "Buildfile: build.xml does not exist"
    - install maven or gradle
  answer: >-
    Run the tool in the project's top folder: `mvn package` if it has `pom.xml`, `ant` for `build.xml`, or
    `./gradlew build`. Install `maven` or `ant` with apt.

- id: python-trouble
  questions:
    - Can you help with a Python problem?
    - anyone know python
    - my python script throws a traceback
    - pip or easy_install fails installing a package
  answer: >-
    Read the last line of the traceback, which names the error, and try it in a fresh virtual environment.
    What is that line, and what does `python3 --version` say?

- id: python-setup-py
  questions:
    - How do I install a Python program from source?
    - how do I compile python code
    - what do I do with setup.py
  answer: >-
    Python needs no compiling. In the source folder, run `pipx install .` for an application, or `pip
    install .` inside a virtual environment for a library.

- id: python-gui
  questions:
    - How do I make a GUI in Python?
    - no module named tkinter
    - install pygtk, gobject or pyqt bindings
  answer: >-
    Install `python3-tk` for Tkinter, `python3-gi` for GTK or `python3-pyqt5` for Qt. PyGTK belonged to
    Python 2 and is gone.

- id: perl
  questions:
    - How do I run a Perl script or install its modules?
    - can't locate module.pm in @INC
    - should I use cpan or apt
    - use a .pl file
  answer: >-
    Run `perl script.pl`. Prefer apt for modules, where Foo::Bar is `libfoo-bar-perl`; for the rest, install
    `cpanminus` and run `cpanm Foo::Bar`.

- id: ruby-gems
  questions:
    - How do I run a Ruby program and install gems?
    - gem install failed to build native extension
    - missing gem error
    - need another ruby version for rails
  answer: >-
    Run `ruby script.rb`, after `bundle install` if the project has a Gemfile. Native gems need `ruby-dev`
    and `build-essential`. Use `rbenv` for other Ruby versions.

- id: other-languages
  questions:
    - How do I install a Fortran, Pascal, Lisp or COBOL compiler?
    - compile lisp or haskell on ubuntu
    - assembler for linux
    - how do I run cobol or lua programs
  answer: >-
    Install the language with apt: `gfortran`, `fpc` for Pascal, `sbcl` for Lisp, `gnucobol`, `ghc` for
    Haskell, `lua5.4` and `nasm` for assembly.

- id: subversion
  questions:
    - How do I install and use Subversion?
    - apt can't find svn
    - check out source code from svn or cvs
    - tortoisesvn equivalent
  answer: >-
    Run `sudo apt install subversion`, then `svn checkout URL`, and `svn update` later. `kdesvn` is a
    graphical client. The other systems are packaged as `cvs` and `mercurial`.

- id: git-newer
  questions:
    - How do I get a newer version of Git?
    - git in the repos is too old
    - is there a ppa for the latest git
  answer: >-
    Run `sudo add-apt-repository ppa:git-core/ppa`, then `sudo apt install git`. That PPA carries the
    current stable Git.

- id: git-gui
  questions:
    - Is there a graphical Git client?
    - view git history in a gui
    - visual diff and merge tool like winmerge
  answer: >-
    Install `gitg` or `git-cola` for history and commits, and `meld` for comparing and merging. Visual
    Studio Code has Git built in.

- id: project-hosting
  questions:
    - What can I use to host code and track bugs?
    - self-hosted git server with an issue tracker
    - alternative to trac
    - what is launchpad for
  answer: >-
    GitHub, GitLab, Codeberg and Launchpad, where Ubuntu itself is developed, host projects free. On your
    own server, use Forgejo or GitLab, or just `git init --bare` over SSH.

- id: node-uninstall
  questions:
    - How do I uninstall Node.js and npm?
    - remove nodejs completely
    - get rid of an old node version
    - purge node and npm
  answer: >-
    Run `sudo apt remove nodejs npm`, or `sudo snap remove node` for the snap, or `nvm uninstall VERSION`
    under nvm. `which node` shows which kind you have.

- id: npm-uninstall
  questions:
    - How do I uninstall an npm package?
    - remove a global node module
    - undo npm install -g
    - take a dependency out of package.json
  answer: >-
    Run `npm uninstall NAME` in the project's folder, or `npm uninstall -g NAME` for a global one. `npm ls
    -g` lists the global packages.

- id: pip-uninstall
  questions:
    - How do I uninstall pip or a package installed with it?
    - uninstall pip
    - undo pip install
    - remove a python library
    - get rid of python3-pip
  answer: >-
    Run `python3 -m pip uninstall NAME` in the environment where you installed it, or `pipx uninstall NAME`
    for a pipx tool. `sudo apt remove python3-pip` removes pip itself.

- id: python-uninstall
  questions:
    - How do I uninstall Python?
    - remove a python version that I added
    - is it safe to purge python3
    - get rid of python from deadsnakes
  answer: >-
    Never remove the system's `python3`, as the desktop and many system tools need it. Remove only a version
    that you added, as in `sudo apt remove python3.13`, and read apt's list before agreeing.

- id: python-venv-delete
  questions:
    - How do I delete a Python virtual environment?
    - remove a venv
    - get rid of a virtualenv and start again
    - erase the .venv folder
  answer: >-
    `rm -r .venv` deletes the environment and everything installed in it; to only leave it, type
    `deactivate`. Save its package list first with `pip freeze > requirements.txt` while it is active, then
    deactivate it.

- id: conda-uninstall
  questions:
    - How do I uninstall conda?
    - remove anaconda or miniconda
    - get rid of miniforge
    - undo conda init
  answer: >-
    Run `conda init --reverse --all`, then move its folder, such as `~/miniforge3` or `~/anaconda3`, to the
    Trash, which loses the environments in it. To just stop it activating, run `conda config --set
    auto_activate_base false`.

- id: vscode-uninstall
  questions:
    - How do I uninstall Visual Studio Code?
    - remove vscode
    - get rid of vs code and its extensions
    - purge the code editor from microsoft
  answer: >-
    Run `sudo snap remove code`, or `sudo apt remove code` if you used the `.deb`. Your settings stay in
    `~/.config/Code` and extensions in `~/.vscode`.

- id: ide-uninstall
  questions:
    - How do I uninstall PyCharm, IntelliJ or Android Studio?
    - uninstall android studio
    - remove a jetbrains ide
    - uninstall eclipse
    - uninstall netbeans
  answer: >-
    Find it with `snap list` and run `sudo snap remove NAME`, or use Uninstall in JetBrains Toolbox. If you
    unpacked an archive, move that folder to the Trash, after checking that your projects are elsewhere.

- id: go-uninstall
  questions:
    - How do I uninstall Go?
    - remove golang
    - get rid of an old go toolchain
    - purge golang-go
  answer: >-
    Run `sudo snap remove go`, or `sudo apt remove golang-go` and `sudo apt autoremove`. A copy from go.dev
    lives in `/usr/local/go`; remove that folder and its PATH line.

- id: rust-uninstall
  questions:
    - How do I uninstall Rust?
    - remove rustup and cargo
    - get rid of the rust toolchain
    - purge rustc
  answer: >-
    `rustup self uninstall` deletes the toolchains and `~/.cargo`, if you used rustup's own installer.
    Otherwise run `sudo snap remove rustup` or `sudo apt remove rustc cargo`.

- id: ruby-uninstall
  questions:
    - How do I uninstall Ruby?
    - remove ruby and its gems
    - get rid of an extra ruby version
  answer: >-
    Run `sudo apt remove ruby-full ruby` and `sudo apt autoremove`, reading the list first. `type -a ruby`
    shows other copies, as do `rbenv versions` and `rvm list`. `gem uninstall NAME` removes one gem.

- id: dotnet-uninstall
  questions:
    - How do I uninstall .NET?
    - remove the dotnet sdk
    - get rid of an old dotnet runtime
    - purge dotnet packages
  answer: >-
    List what you have with `apt list --installed 'dotnet*'`, then run `sudo apt remove dotnet-sdk-8.0`,
    with your version, and `sudo apt autoremove`.

- id: git-uninstall
  questions:
    - How do I uninstall Git?
    - remove the git package
    - purge git from ubuntu
    - will removing git delete my repositories
  answer: >-
    Run `sudo apt remove git`, reading the list of what goes with it. Your repositories and `~/.gitconfig`
    are left as they are.

- id: compiler-uninstall
  questions:
    - How do I uninstall a C compiler?
    - remove build-essential
    - get rid of gcc and g++
    - clean up the build tools after compiling
  answer: >-
    Run `sudo apt remove build-essential`, then `sudo apt autoremove`, reading the list first. Keep `gcc`
    and `make` if you use DKMS drivers such as VirtualBox's, and never remove `libgcc-s1`.

- id: make-jobs
  questions:
    - How do I make a compile use all my CPU cores?
    - what number should I give make -j
    - make is taking ages, is that normal
    - parallel build jobs for my processor
  answer: >-
    Run `make -j"$(nproc)"` for one job per CPU thread, or fewer if memory runs out. Large projects can
    still take an hour or more; it is fine while new lines keep appearing.

- id: make-verbose
  questions:
    - How do I see the full commands that make runs?
    - make only prints CC and the file name
    - show compiler flags during a build
    - verbose makefile output
  answer: >-
    Run `make V=1`, or `make VERBOSE=1` for a CMake project. `make -n` prints the commands without building.

- id: make-one-target
  questions:
    - How do I build just one file or target with make?
    - compile a single source file of a big project
    - don't want to rebuild the whole tree
    - make only one object file
  answer: >-
    Name the target, as in `make src/file.o`, or build one folder with `make -C subdir`. Type `make` and
    press Tab twice to list the targets.

- id: gcc-optimise
  questions:
    - How do I compile a program optimised for my CPU?
    - which march and mtune flags should I use
    - is building from source faster than the packages
    - does ubuntu have make.conf or USE flags like gentoo
  answer: >-
    Build with `CFLAGS='-O2 -march=native'`, which detects your CPU. Ubuntu has no `make.conf` or USE flags,
    as its packages come ready-built, and recompiling rarely gives a noticeable gain.

- id: library-symbols
  questions:
    - How do I list the functions in a shared library?
    - see the exported symbols of a .so
    - which functions does this lib provide
    - inspect symbols in a binary
  answer: >-
    Run `nm -DC --defined-only libname.so`, from `binutils`. Functions are marked `T`, and `ldd` shows which
    other libraries it needs.

- id: debug-symbols
  questions:
    - How do I get debugging symbols for a package?
    - install a dbgsym package
    - gdb says no debugging symbols found for a system library
    - backtrace is full of question marks
  answer: >-
    Set `DEBUGINFOD_URLS=https://debuginfod.ubuntu.com` in the environment and let `gdb` download them.
    Alternatively, enable the ddebs.ubuntu.com repository and install `NAME-dbgsym`; old releases used
    `-dbg` packages.

- id: assembly-language
  questions:
    - How do I assemble and run an assembly program?
    - is there an assembler like masm for ubuntu
    - build an .asm file with nasm
    - x86 assembly compiler on linux
  answer: >-
    Install `nasm` and `binutils`, then run `nasm -f elf64 prog.asm && ld prog.o -o prog && ./prog`. For
    AT&T syntax, use `as`.

- id: java-classpath
  questions:
    - How do I add a jar to the Java classpath?
    - java.lang.NoClassDefFoundError
    - where do I put a library jar
    - ClassNotFoundException when running my program
  answer: >-
    Name it when you start the program, as in `java -cp '.:lib/*' Main`, with colons between entries. `java
    -jar` ignores `-cp` and uses the manifest's `Class-Path`. Packaged jars are in `/usr/share/java`.

- id: python-library-path
  questions:
    - Where are Python's libraries installed?
    - path to site-packages or dist-packages
    - which folders does python import from
    - location of the python standard library
  answer: >-
    Run `python3 -m site` to list the folders. The standard library is in `/usr/lib/python3.X`, apt's
    modules are in `/usr/lib/python3/dist-packages`, and pip's are in your virtual environment or
    `~/.local/lib`.

- id: git-ignore
  questions:
    - How do I make Git ignore a file?
    - gitignore isn't working
    - keep build output out of my repository
    - git keeps showing files I don't want to commit
  answer: >-
    Add its name or a pattern such as `*.log` to `.gitignore` in the repository. This affects only untracked
    files; `git ls-files -ci --exclude-standard` lists those that are already tracked despite it.

- id: git-untrack
  questions:
    - How do I stop tracking a file in Git but keep it?
    - git rm --cached
    - I committed node_modules or .env by accident
    - untrack a folder in git
  answer: >-
    `git rm -r --cached NAME` keeps your copy, but deletes other people's when they pull. Add the name to
    `.gitignore` and commit. The file stays in the history, so change any password or key that was in it.

- id: git-dubious
  questions:
    - "fatal: detected dubious ownership in repository"
    - git says unsafe repository owned by someone else
    - what is safe.directory in git
    - git refuses to work in a folder cloned with sudo
  answer: >-
    The folder belongs to another user. If it should be yours, run `sudo chown -R $USER: FOLDER`; otherwise,
    if you trust its owner, run `git config --global --add safe.directory /full/path`.

- id: module-build
  questions:
    - How do I compile a kernel module for a different kernel?
    - build a driver against other kernel headers
    - make uses the running kernel but I want another
    - how is a .ko file built
  answer: >-
    Install that kernel's `linux-headers-VERSION`, then run `make -C /lib/modules/VERSION/build M=$PWD
    modules` in the source folder. It links the `.o` object files into a loadable `.ko` module.

- id: deb-scripts
  questions:
    - How do I run commands when my .deb is installed?
    - create a system user from a debian package
    - what goes in postinst
    - restart a service from my package's install script
  answer: >-
    Put them in `debian/postinst`, under its `configure` case, as in `adduser --system NAME` or `invoke-rc.d
    NAME restart`. They must be safe to run twice. `prerm` and `postrm` handle removal.
