- id: apt-lock
  questions:
    - 无法获得锁
    - Could not get lock /var/lib/dpkg/lock-frontend
    - apt被锁住了
    - 一直在等待缓存锁
    - 装软件提示有另一个进程正在占用
  answer: >-
    如果报错里有“权限不够”或“are you root?”，在命令前加 `sudo`。否则先等几分钟：另一个包管理程序（通常是自动更新）正在运行，`sudo fuser -v /var/lib/dpkg/lock-frontend` 能看出是哪个。不要删除锁文件；如果进程已崩溃，重启后运行 `sudo dpkg --configure -a`。

- id: apt-not-root
  questions:
    - apt提示权限不够
    - Unable to acquire the dpkg frontend lock, are you root?
    - 无法打开锁文件 13 权限不够
    - 请查看您是否正以root用户运行
    - 装软件说需要超级用户权限
  answer: >-
    在命令前加 `sudo`，如 `sudo apt install htop`。用 `&&` 连接的每条命令都要各加一个 `sudo`。

- id: dpkg-interrupted
  questions:
    - dpkg被中断
    - dpkg was interrupted
    - 软件装到一半断电了
    - 提示必须手工运行dpkg --configure -a
    - 更新时关了终端现在apt用不了
  answer: >-
    运行 `sudo dpkg --configure -a` 完成被中断的操作，再运行 `sudo apt --fix-broken install`。

- id: apt-unmet
  questions:
    - 有未满足的依赖关系
    - The following packages have unmet dependencies
    - 依赖问题装不上软件
    - 修复损坏的依赖
    - 装deb提示缺依赖
  answer: >-
    运行 `sudo apt update`，再运行 `sudo apt --fix-broken install`，确认前看清它要卸载什么。仍然失败，多半是某个 PPA 或 .deb 包不是为你这个系统版本做的。

- id: apt-held-broken
  questions:
    - 无法修正错误，因为您要求某些软件包保持现状
    - you have held broken packages
    - 依赖版本冲突
    - apt说破坏了软件包间的依赖关系
    - 依赖某个包但是它将不会被安装
  answer: >-
    先看 `apt-mark showhold`，再对报错里的依赖运行 `apt policy NAME`。通常是 PPA 提供了冲突的版本，或 `-updates` 软件源没开；改好软件源后运行 `sudo apt update`。

- id: apt-unable-locate
  questions:
    - 无法定位软件包
    - "E: Unable to locate package"
    - apt找不到包
    - install的时候说没这个软件
    - 新系统装什么都提示找不到
  answer: >-
    运行 `sudo apt update`，并用 `apt search name` 核对包名。还是没有就运行 `sudo add-apt-repository universe`；再不行，可能是你的系统版本没有这个包。

- id: apt-no-candidate
  questions:
    - 没有可安装候选
    - Package has no installation candidate
    - 没有可用的软件包，但是它被其它的软件包引用了
    - 软件包已被废弃
    - 教程里的包在新版本装不了
  answer: >-
    运行 `sudo apt update`，再运行 `apt search name`：这个包多半已改名、被移除，或在未启用的软件源里。如果 apt 列出了替代包，就装其中一个。

- id: apt-no-pubkey
  questions:
    - 由于没有公钥，无法验证下列签名
    - NO_PUBKEY
    - apt update报GPG错误
    - 软件源密钥过期
    - 怎么导入仓库公钥
    - 下列签名无效：EXPKEYSIG
    - 'The following signatures were invalid: EXPKEYSIG'
    - ROS的源报EXPKEYSIG
    - 厂商换了签名密钥怎么替换旧的
    - apt更新时出现EXPKEYSIG错误
  answer: >-
    从软件厂商处下载该源当前的密钥，运行 `sudo gpg --dearmor -o /etc/apt/keyrings/vendor.gpg key.asc`。让该源配置里的 `signed-by=` 指向这个文件，再运行 `sudo apt update`。

- id: apt-no-release
  questions:
    - 仓库没有Release文件
    - The repository does not have a Release file
    - 加了PPA之后update报错
    - 无法安全地用该源进行更新
    - 有个源失效了
  answer: >-
    通常是 `sudo apt update` 报错的那个源不支持你的 Ubuntu 版本。用 `sudo add-apt-repository --remove ppa:owner/name` 移除，或在“软件和更新”的“其它软件”里取消勾选。如果报错的是 Ubuntu 官方源，多半是你的版本已停止支持。

- id: apt-404
  questions:
    - apt报404 Not Found
    - Failed to fetch
    - 有几个软件包无法下载
    - 装软件时下载失败
    - apt update失败
  answer: >-
    运行 `sudo apt update` 后重试，因为本地列表指向的文件已被替换。如果更新本身就报 404，说明该源已失效或你的系统版本已停止支持。

- id: apt-hash
  questions:
    - Hash校验和不符
    - Hash Sum mismatch
    - File has unexpected size
    - apt提示镜像正在同步
    - 软件包列表损坏
  answer: >-
    `sudo rm -r /var/lib/apt/lists/*` 会删除已下载的软件包列表，`sudo apt update` 再重新获取。如果又报错，等一小时或换个镜像源。

- id: dpkg-error-1
  questions:
    - dpkg处理软件包时出错
    - Sub-process /usr/bin/dpkg returned an error code (1)
    - 在处理时有错误发生
    - post-installation脚本返回错误状态1
    - 每次apt最后都报dpkg错误
  answer: >-
    运行 `sudo dpkg --configure -a`，看第一条错误，它会指出软件包和真正的原因，常见的是磁盘满了或服务起不来。解决后运行 `sudo apt --fix-broken install`。

- id: apt-lock-stuck
  questions:
    - 等了很久apt还是被锁
    - dpkg的锁一直不释放
    - 一小时了还在等待缓存锁
    - unattended-upgr一直占着锁
    - apt的锁怎么等都不解开
  answer: >-
    安装途中杀掉 apt 可能损坏软件包，请先检查再动手。用 `sudo fuser -v /var/lib/dpkg/lock-frontend /var/lib/apt/lists/lock` 找出占用者。如果 `tail /var/log/dpkg.log` 还在变化，就等它完成。否则看看有没有终端或更新器在等你确认；都没有就运行 `sudo kill PID`（换成进程号），再运行 `sudo dpkg --configure -a`。

- id: apt-fix-broken-fails
  questions:
    - apt --fix-broken install也失败怎么办
    - apt -f install还是报错
    - 修复依赖的命令不管用
    - fix-broken跑了好几遍都没修好
    - 按提示修依赖却陷入死循环
  answer: >-
    对报错里提到的第一个包运行 `apt policy NAME`。如果它来自 PPA 或下载的 .deb，运行 `sudo dpkg -r NAME`，停用那个软件源，再重新运行 `sudo apt update` 和 `sudo apt --fix-broken install`。如果 apt 提示要卸载一长串软件包，请输入 n 拒绝。

- id: apt-libgl1-mesa-glx
  questions:
    - 软件包 libgl1-mesa-glx 没有可安装候选
    - 24.04装不了libgl1-mesa-glx
    - libgl1-mesa-glx被什么替代了
    - deb依赖libgl1-mesa-glx但无法安装它
    - Package 'libgl1-mesa-glx' has no installation candidate
  answer: >-
    运行 `sudo apt install libgl1 libglx-mesa0`，24.04 上由它们取代那个包。如果下载的 .deb 依赖旧包名，请向厂商获取新版本。

- id: apt-kept-back
  questions:
    - 下列软件包的版本将保持不变
    - The following packages have been kept back
    - upgrade完总有几个包未被升级
    - 为什么有些更新就是装不上去
    - apt提示更新因分阶段发布被推迟
  answer: >-
    被 apt 保留的更新通常是逐步推送的分阶段更新，几天内会自行安装；`apt policy NAME` 会显示推送比例。如果不是分阶段更新，运行 `sudo apt full-upgrade`，并先看清要卸载的内容。

- id: apt-key-no-data
  questions:
    - 'gpg: 找不到有效的 OpenPGP 数据'
    - 'gpg: no valid OpenPGP data found'
    - 照教程用curl导入gpg密钥失败
    - gpg --dearmor报错
    - 下载的仓库密钥gpg不认
  answer: >-
    密钥没下载成功，或者下载到的是网页。把它单独下载成文件，用 `head FILE` 查看：文本格式的密钥以 `BEGIN PGP PUBLIC KEY BLOCK` 开头。请对照厂商最新的说明核对地址。

- id: apt-key-deprecated
  questions:
    - 密钥存储在过时的 trusted.gpg 密钥环中
    - 'Warning: apt-key is deprecated'
    - apt-key被弃用了该用什么
    - Key is stored in legacy trusted.gpg keyring
    - 怎么去掉update时旧密钥环的警告
  answer: >-
    apt 关于 `apt-key` 或旧密钥环的提示只是警告。要消除它，把厂商的密钥保存为 `/etc/apt/keyrings/vendor.asc`（二进制格式则用 `.gpg`），并在 `/etc/apt/sources.list.d/` 下该软件源的那一行里指明：`deb [signed-by=/etc/apt/keyrings/vendor.asc] URL SUITE main`。

- id: apt-unsupported-file
  questions:
    - 'E: 命令行中指定了不支持的文件'
    - 'E: Unsupported file ./package.deb given on commandline'
    - apt装本地deb说不支持该文件
    - apt install ./xxx.deb提示Unsupported file
    - 明明下载了deb但apt不认这个文件
  answer: >-
    通常是 .deb 不在当前目录，或者文件名不对。运行 `cd ~/Downloads`（中文系统是 `~/下载`）和 `ls *.deb`，再用真实的文件名运行 `sudo apt install ./FILE.deb`；按 Tab 可以补全。

- id: apt-malformed
  questions:
    - apt提示源文件某一行的记录格式有误
    - 'E: Malformed entry in list file'
    - 'E: 无法读取源列表'
    - 无法识别源列表第1行中的软件包类别
    - 加了个源之后apt说list文件格式不对
  answer: >-
    打开报错里提到的文件，例如 `sudo nano /etc/apt/sources.list.d/example.list`，改正那一行，或在行首加 `#`。然后运行 `sudo apt update`。

- id: apt-duplicate
  questions:
    - 目标 Packages 被配置了多次
    - Target Packages is configured multiple times
    - apt update警告软件源重复
    - 同一个源加了两遍
    - 更新时一堆被配置了多次的警告
  answer: >-
    这个软件源被写了两次；用 `grep -r example.com /etc/apt/sources.list*` 找出这两处。注释掉其中一条，保留密钥有效的那条，再运行 `sudo apt update`。

- id: dpkg-overwrite
  questions:
    - 正试图覆盖文件，它同时被包含于软件包
    - 'dpkg: trying to overwrite a file which is also in package'
    - 两个包里有同一个文件装不上
    - dpkg报文件冲突
    - 解包deb时提示试图覆盖
  answer: >-
    用 `sudo dpkg -r NAME` 卸载报错里两个包中较旧的那个，再运行 `sudo apt --fix-broken install`。这类冲突通常是 PPA 和 Ubuntu 自己的软件包混用造成的。

- id: apt-not-valid-yet
  questions:
    - apt说Release文件还没生效
    - Release file is not valid yet
    - update提示invalid for another几个小时
    - 虚拟机恢复快照后apt报not valid yet
    - 软件源的Release文件时间不对
  answer: >-
    多半是系统时钟不对。运行 `sudo timedatectl set-ntp true`，用 `timedatectl` 检查，再重新运行 `sudo apt update`。

- id: add-apt-missing
  questions:
    - add-apt-repository：找不到命令
    - 'add-apt-repository: command not found'
    - 容器里没有add-apt-repository
    - add-apt-repository在哪个包里
    - 想加PPA却提示没有这个命令
  answer: >-
    运行 `sudo apt update && sudo apt install software-properties-common`，它提供 `add-apt-repository`。

- id: apt-arm-404
  questions:
    - apt update报binary-arm64 404
    - ARM机器换源后全是404
    - 树莓派上的Ubuntu该用哪个源
    - 添加arm64架构后更新失败
    - ubuntu-ports是什么源
  answer: >-
    ARM 软件包在 `http://ports.ubuntu.com/ubuntu-ports`，不在常规仓库里。为这个地址添加一条带 `[arch=arm64]` 的源，并用 `[arch=amd64,i386]` 限定其他的源；`.sources` 文件则改用 `Architectures:` 这一行。

- id: apt-unsandboxed
  questions:
    - 由于文件无法被用户'_apt'访问，已脱离沙盒并提权为根用户来进行下载
    - Download is performed unsandboxed as root
    - 装完deb最后提示_apt权限不够
    - 'pkgAcquire::Run (13: 权限不够)'
    - apt提示脱离沙盒要紧吗
  answer: >-
    这条提示无害：apt 的辅助用户读不了你主目录里的 .deb，所以改由 root 读取。可用 `apt policy NAME` 确认已装好。

- id: dpkg-conffile
  questions:
    - 升级时问要不要保留配置文件该选哪个
    - 安装软件包维护者的版本还是保留本地版本
    - 更新时弹出Y/I/N/O/D/Z
    - 提示sshd_config有新版本怎么选
    - keep the local version currently installed要选吗
  answer: >-
    如果你是有意改过这个文件，就保留自己的版本，这也是默认选项；按 D 可查看差异。另一个版本会保存在旁边，通常以 `.dpkg-dist` 或 `.dpkg-old` 结尾。

- id: needrestart
  questions:
    - apt装完弹出紫色界面问重启哪些服务
    - Which services should be restarted?
    - Daemons using outdated libraries
    - 怎么关掉needrestart的提示
    - 每次装软件都问我要不要重启服务
  answer: >-
    询问重启服务的提示来自 `needrestart`；按 Tab 再按回车即可接受它的选择。想不经询问直接重启服务，请把 `$nrconf{restart} = 'a';` 写入 `/etc/needrestart/needrestart.conf`。

- id: snap-in-progress
  questions:
    - snap提示有更改正在进行
    - 'error: snap has install-snap change in progress'
    - snap装到一半卡住再装就报错
    - 怎么取消正在进行的snap任务
    - snap abort用法
  answer: >-
    运行 `snap changes`，找到标为 Doing 的 ID。等它完成，或用 `sudo snap abort ID` 取消后重试。

- id: sudo-missing
  questions:
    - 'bash: sudo: 未找到命令'
    - 'sudo: command not found'
    - docker容器里没有sudo
    - 怎么安装sudo
    - 精简系统连sudo都没带
  answer: >-
    如果 `whoami` 显示 root（大多数容器里都是），去掉 `sudo` 就行。想装上它，以 root 身份运行 `apt update && apt install sudo`。

- id: deb-arm-mismatch
  questions:
    - 软件包体系结构(amd64)与本机系统体系结构(arm64)不符
    - package architecture (amd64) does not match system (arm64)
    - ARM机器上装不了x86的deb
    - deb该下amd64还是arm64的
    - M1的虚拟机里装deb提示架构不对
  answer: >-
    这个包是给另一种处理器用的，在 dpkg 里添加它的架构也运行不了。请下载 `dpkg --print-architecture` 所示架构的版本：amd64 也叫 x86_64 或 x64，arm64 也叫 aarch64。如果没有，试试 snap、Flatpak 或网页版。

- id: dpkg-wont-remove
  questions:
    - 软件包卸载不掉怎么办
    - pre-removal 脚本 子进程返回错误状态
    - 有个包怎么删都报错
    - 卸载时post-removal脚本失败
    - apt remove一个坏掉的包总是失败
  answer: >-
    先试试 `sudo apt install --reinstall NAME`，再重新卸载。如果它的卸载脚本仍然失败，查看 `/var/lib/dpkg/info/NAME.prerm` 或 `.postrm`，修好出错的那一步。失败之前报的是什么错？

- id: dkms-build-error
  questions:
    - dkms编译模块失败
    - Error! Bad return status for module build on kernel
    - 升级内核时dkms报错
    - dkms autoinstall失败导致内核包配置不了
    - 第三方驱动在新内核上编译不过
  answer: >-
    某个第三方驱动无法为该内核编译；报错里提到的 `make.log` 写明了原因。用 `dkms status` 找到它，更新或卸载它的软件包，再运行 `sudo dpkg --configure -a`。
