- id: apt-lock
  questions:
    - Could not get lock /var/lib/dpkg/lock-frontend
    - 无法获得锁
    - apt被锁住了
    - 一直在等待缓存锁
    - 装软件提示有另一个进程正在占用
  answer: >-
    如果报错里有“权限不够”或“are you root?”，在命令前加 `sudo`。否则先等几分钟：另一个包管理程序（通常是自动更新）正在运行，`sudo fuser -v /var/lib/dpkg/lock-frontend` 能看出是哪个。不要删除锁文件；如果进程已崩溃，重启后运行 `sudo dpkg --configure -a`。

- id: apt-not-root
  questions:
    - Unable to acquire the dpkg frontend lock, are you root?
    - apt提示权限不够
    - 无法打开锁文件 13 权限不够
    - 请查看您是否正以root用户运行
    - 装软件说需要超级用户权限
  answer: >-
    在命令前加 `sudo`，如 `sudo apt install htop`。用 `&&` 连接的每条命令都要各加一个 `sudo`。

- id: dpkg-interrupted
  questions:
    - dpkg was interrupted
    - dpkg被中断
    - 软件装到一半断电了
    - 提示必须手工运行dpkg --configure -a
    - 更新时关了终端现在apt用不了
  answer: >-
    运行 `sudo dpkg --configure -a` 完成被中断的操作，再运行 `sudo apt --fix-broken install`。

- id: apt-unmet
  questions:
    - The following packages have unmet dependencies
    - 有未满足的依赖关系
    - 依赖问题装不上软件
    - 修复损坏的依赖
    - 装deb提示缺依赖
  answer: >-
    运行 `sudo apt update`，再运行 `sudo apt --fix-broken install`，确认前看清它要卸载什么。仍然失败，多半是某个 PPA 或 .deb 包不是为你这个系统版本做的。

- id: apt-held-broken
  questions:
    - you have held broken packages
    - 无法修正错误，因为您要求某些软件包保持现状
    - 依赖版本冲突
    - apt说破坏了软件包间的依赖关系
    - 依赖某个包但是它将不会被安装
  answer: >-
    先看 `apt-mark showhold`，再对报错里的依赖运行 `apt policy NAME`。通常是 PPA 提供了冲突的版本，或 `-updates` 软件源没开；改好软件源后运行 `sudo apt update`。

- id: apt-unable-locate
  questions:
    - "E: Unable to locate package"
    - 无法定位软件包
    - apt找不到包
    - install的时候说没这个软件
    - 新系统装什么都提示找不到
  answer: >-
    运行 `sudo apt update`，并用 `apt search name` 核对包名。还是没有就运行 `sudo add-apt-repository universe`；再不行，可能是你的系统版本没有这个包。

- id: apt-no-candidate
  questions:
    - Package has no installation candidate
    - 没有可安装候选
    - 没有可用的软件包，但是它被其它的软件包引用了
    - 软件包已被废弃
    - 教程里的包在新版本装不了
  answer: >-
    运行 `sudo apt update`，再运行 `apt search name`：这个包多半已改名、被移除，或在未启用的软件源里。如果 apt 列出了替代包，就装其中一个。

- id: apt-no-pubkey
  questions:
    - NO_PUBKEY
    - 由于没有公钥，无法验证下列签名
    - apt update报GPG错误
    - 软件源密钥过期
    - 怎么导入仓库公钥
  answer: >-
    从软件厂商处下载该源当前的密钥，运行 `sudo gpg --dearmor -o /etc/apt/keyrings/vendor.gpg key.asc`。让该源配置里的 `signed-by=` 指向这个文件，再运行 `sudo apt update`。

- id: apt-no-release
  questions:
    - The repository does not have a Release file
    - 仓库没有Release文件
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
    - Hash Sum mismatch
    - Hash校验和不符
    - File has unexpected size
    - apt提示镜像正在同步
    - 软件包列表损坏
  answer: >-
    `sudo rm -r /var/lib/apt/lists/*` 会删除已下载的软件包列表，`sudo apt update` 再重新获取。如果又报错，等一小时或换个镜像源。

- id: dpkg-error-1
  questions:
    - Sub-process /usr/bin/dpkg returned an error code (1)
    - dpkg处理软件包时出错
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
