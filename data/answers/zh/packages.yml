- id: apt-install
  questions:
    - 怎么安装软件
    - apt install用法
    - 命令行装个程序
    - 新手不知道软件怎么装
    - yum在Ubuntu上对应什么
  answer: >-
    先运行 `sudo apt update`，再运行 `sudo apt install htop`，把 `htop` 换成你要的包名。卸载用 `sudo apt remove htop`。

- id: apt-remove
  questions:
    - 怎么卸载软件
    - apt删除软件包
    - 装了个没用的程序想去掉
    - 卸载命令是啥
    - 应用怎么删
  answer: >-
    运行 `sudo apt remove htop`（换成你的包名）；如果它出现在 `snap list` 里，改用 `sudo snap remove NAME`，这会同时删除它的数据。用 apt 卸载后，可用 `sudo apt autoremove` 清理残留依赖。确认前先看清列表。

- id: apt-purge
  questions:
    - 怎么彻底卸载软件
    - 连配置文件一起删
    - purge和remove的区别
    - 卸载不干净有残留
    - 想完全清掉再重装
  answer: >-
    `sudo apt purge nginx` 会卸载软件包并永久删除其系统配置，而 `apt remove` 会保留配置。主目录里的设置（如 `~/.config`）两种方式都不会动。

- id: apt-upgrade
  questions:
    - 怎么更新系统
    - 升级所有软件
    - 打安全补丁
    - 提示有软件包可以升级
    - 更新命令是什么
  answer: >-
    运行 `sudo apt update && sudo apt upgrade`，Snap 应用用 `sudo snap refresh`。桌面上也可以用“软件更新器”。

- id: apt-update-vs-upgrade
  questions:
    - update和upgrade有什么区别
    - apt update是干嘛的
    - update完软件怎么没变新
    - 为什么装软件前要先update
    - update和upgrade先执行哪个
  answer: >-
    `sudo apt update` 只刷新软件包列表，`sudo apt upgrade` 才会安装新版本，所以按这个顺序运行。

- id: apt-search
  questions:
    - 怎么搜索软件包
    - 不知道包名叫什么
    - 源里有没有某个软件
    - apt search用法
    - 按关键字找能装的软件
  answer: >-
    运行 `apt search keyword`，用 `apt search --names-only keyword` 可减少结果。`snap find keyword` 搜索 Snap 商店。

- id: apt-list-installed
  questions:
    - 怎么查看已安装的软件
    - 列出所有装过的包
    - 某个软件装没装
    - 已安装程序列表
    - 系统里都有哪些软件
  answer: >-
    运行 `apt list --installed`，加 `| grep name` 可筛选。Snap 应用另用 `snap list` 查看。

- id: apt-hold
  questions:
    - 怎么禁止某个软件更新
    - 锁定软件版本
    - apt-mark hold用法
    - 升级时跳过一个包
    - 把软件包固定在当前版本
  answer: >-
    运行 `sudo apt-mark hold nginx`，换成你的包名。`apt-mark showhold` 列出被锁定的包，`sudo apt-mark unhold nginx` 恢复更新。

- id: apt-autoremove
  questions:
    - 怎么清理没用的依赖
    - autoremove安全吗
    - 下列软件包是自动安装的并且现在不需要了
    - 删除多余的包
    - packages are no longer required
  answer: >-
    运行 `sudo apt autoremove`，确认前先看清列表。想保留其中某个包，先运行 `sudo apt-mark manual NAME`。

- id: deb-install
  questions:
    - deb文件怎么安装
    - 双击deb装不了
    - dpkg -i用法
    - 官网下的安装包怎么装
    - 安装本地软件包
  answer: >-
    在文件所在目录运行 `sudo apt install ./package.deb`。`./` 不能省；与 `dpkg -i` 不同，这样还会自动安装依赖。

- id: ppa-add
  questions:
    - 怎么添加PPA
    - ppa是什么
    - 加第三方软件源
    - add-apt-repository用法
    - PPA安全吗
  answer: >-
    运行 `sudo add-apt-repository ppa:owner/name`，再用 apt 安装软件。PPA 是未经审核的个人软件源，其中的包以 root 权限安装，只添加你信任的。

- id: ppa-remove
  questions:
    - 怎么删除PPA
    - 移除第三方源
    - 加错了源想去掉
    - ppa-purge用法
    - 不要某个软件仓库了
  answer: >-
    运行 `sudo add-apt-repository --remove ppa:owner/name`，或把该源的文件移出 `/etc/apt/sources.list.d/`。如果还想退回 Ubuntu 自带的版本，安装 `ppa-purge` 后改用 `sudo ppa-purge ppa:owner/name`。

- id: apt-mirror
  questions:
    - 怎么换源
    - apt下载太慢
    - 换成清华源或阿里源
    - 国内镜像源怎么设置
    - 24.04的sources.list在哪
  answer: >-
    打开“软件和更新”，在“下载自”里选“其他站点”，挑一个中国的服务器，如 mirrors.tuna.tsinghua.edu.cn 或 mirrors.aliyun.com。服务器上先备份再修改 `/etc/apt/sources.list.d/ubuntu.sources`（24.04）或 `/etc/apt/sources.list`（22.04）里的地址，然后运行 `sudo apt update`。

- id: auto-updates
  questions:
    - 怎么关闭自动更新
    - 开启自动安全更新
    - 系统老是自己在后台升级
    - unattended-upgrades是什么
    - 禁用无人值守升级
  answer: >-
    运行 `sudo dpkg-reconfigure -plow unattended-upgrades`，选“是”开启、“否”关闭。默认每天安装安全更新，详细设置在 `/etc/apt/apt.conf.d/50unattended-upgrades`。

- id: release-upgrade
  questions:
    - 22.04怎么升级到24.04
    - 升级系统大版本
    - do-release-upgrade用法
    - 不重装能换到新版Ubuntu吗
    - 升到下一个LTS
  answer: >-
    升级失败可能丢失数据，请先备份，再运行 `sudo apt update && sudo apt full-upgrade`，重启后运行 `sudo do-release-upgrade`。每次只能升一个 LTS 版本，且无法撤销。

- id: snap-install
  questions:
    - 怎么用snap装软件
    - snap install用法
    - --classic是什么意思
    - 搜索snap应用
    - 教程让我装snap包
  answer: >-
    运行 `sudo snap install vlc`，换成你要的名字；搜索用 `snap find keyword`。有些需要加 `--classic`，这会让它不受沙箱限制，只对信任的发布者使用。

- id: sources-reset
  questions:
    - 怎么恢复默认软件源
    - sources.list被我改坏了
    - 软件源文件误删了怎么办
    - 求一份原始的sources.list
    - 重置apt源
  answer: >-
    打开“软件和更新”，勾选 main、universe、restricted、multiverse 以及更新。22.04 也可以在 `/etc/apt/sources.list` 里写入 `deb http://archive.ubuntu.com/ubuntu jammy main restricted universe multiverse`，再为 `jammy-updates` 和 `jammy-security` 各写一行。24.04 的软件源则在 `/etc/apt/sources.list.d/ubuntu.sources`。最后运行 `sudo apt update`。

- id: sources-reset-noble
  questions:
    - 24.04的ubuntu.sources默认内容是什么
    - ubuntu.sources被我删了
    - 恢复ubuntu.sources文件
    - deb822格式的源怎么写
    - noble的源文件改坏了
  answer: >-
    在 PC 上，`/etc/apt/sources.list.d/ubuntu.sources` 写这五行即可：`Types: deb`、`URIs: http://archive.ubuntu.com/ubuntu`、`Suites: noble noble-updates noble-backports noble-security`、`Components: main restricted universe multiverse` 和 `Signed-By: /usr/share/keyrings/ubuntu-archive-keyring.gpg`。然后运行 `sudo apt update`。

- id: mirror-reset
  questions:
    - 怎么换回官方源
    - 不想用清华源了
    - 撤销换源
    - 换的镜像用不了想改回去
    - apt改回主服务器
  answer: >-
    在“软件和更新”里把“下载自”改为主服务器。也可以把地址改回 `http://archive.ubuntu.com/ubuntu`（ARM 是 `http://ports.ubuntu.com/ubuntu-ports`）：24.04 在 `/etc/apt/sources.list.d/ubuntu.sources`，22.04 在 `/etc/apt/sources.list`。然后运行 `sudo apt update`。

- id: apt-unhold
  questions:
    - 怎么解除软件版本锁定
    - 取消apt-mark hold
    - 让锁定的包恢复更新
    - unhold用法
    - 解锁被hold的软件包
  answer: >-
    运行 `sudo apt-mark unhold NAME`；`apt-mark showhold` 列出被锁定的包。snap 用 `sudo snap refresh --unhold NAME`。pin 是另一套设置，在 `/etc/apt/preferences.d/`。

- id: snap-remove
  questions:
    - 怎么卸载snap软件
    - snap remove用法
    - 删除一个snap应用
    - 用snap装的程序怎么删
    - 只卸载某一个snap
  answer: >-
    `sudo snap remove NAME` 会卸载这个 snap 并删除它的数据，快照保留 31 天。其他 snap 不受影响。名称用 `snap list` 查看，快照用 `snap saved` 查看。

- id: app-remove-gui
  questions:
    - 不用命令行怎么卸载应用
    - 应用中心里怎么卸载软件
    - 有没有像控制面板那样的卸载界面
    - 想用鼠标点几下就把软件删了
    - 图形界面卸载程序
  answer: >-
    24.04 上打开“应用中心”，进入“管理”，点该应用并选“卸载”；没列出的 .deb 软件请用新立得（Synaptic）。22.04 上打开“Ubuntu 软件”的“已安装”页。

- id: apt-full-upgrade
  questions:
    - upgrade和dist-upgrade有什么区别
    - full-upgrade是干嘛的
    - dist-upgrade会不会升级系统版本
    - apt full-upgrade安全吗
    - 什么时候该用full-upgrade
  answer: >-
    `sudo apt full-upgrade`（也叫 `dist-upgrade`）为了完成更新可能会卸载软件包，而 `apt upgrade` 从不这样做。两者都不会改变 Ubuntu 的版本。确认前先看清要卸载的列表。

- id: apt-vs-apt-get
  questions:
    - apt和apt-get有什么区别
    - 到底用apt还是apt-get
    - 教程里的apt-get能换成apt吗
    - apt-get过时了吗
    - 'WARNING: apt does not have a stable CLI interface'
  answer: >-
    手动输入时用 `apt`，脚本里用 `apt-get`。它们管理的是同一批软件包；`apt` 的输出更易读，而 `apt-get` 的输出在各版本间保持稳定。

- id: apt-show
  questions:
    - 怎么查看软件包的依赖
    - apt show用法
    - 装之前想看看这个包是干什么的
    - 查软件包的详细信息和大小
    - 哪些软件依赖这个包
  answer: >-
    运行 `apt show htop` 可看到描述、大小和依赖。`apt-cache rdepends --installed htop` 会列出依赖它的已安装软件包。

- id: apt-policy
  questions:
    - 怎么查看某个软件包的版本
    - apt policy用法
    - 我装的这个包是几点几的
    - 源里提供的是哪个版本
    - 这个包是从哪个源装的
  answer: >-
    运行 `apt policy htop`。它会显示已安装的版本（未安装则是 `(无)` 或 `(none)`），以及可供安装的版本和所在的软件源。

- id: apt-upgradable
  questions:
    - 怎么查看哪些软件可以更新
    - 列出可升级的软件包
    - 先看看有啥更新但不装
    - apt list --upgradable用法
    - 模拟一下升级会动哪些包
  answer: >-
    先运行 `sudo apt update`，再运行 `apt list --upgradable`。`apt -s upgrade` 可模拟升级，不做任何改动。

- id: apt-upgrade-one
  questions:
    - 怎么只升级一个软件包
    - 单独更新某个软件
    - 别的不动只想把curl升上去
    - --only-upgrade用法
    - apt升级指定的包
  answer: >-
    先运行 `sudo apt update`，再运行 `sudo apt install --only-upgrade curl`，把包名换成你要升级的。

- id: apt-version
  questions:
    - 怎么安装指定版本的软件包
    - apt装旧版本
    - 想把某个包降级
    - 列出一个包所有可装的版本
    - apt install后面怎么带版本号
  answer: >-
    用 `apt list -a curl` 列出各版本，再运行 `sudo apt install curl=VERSION`。用 `sudo apt-mark hold curl` 可保持在该版本。软件源通常只提供最初的和最新的版本。

- id: apt-reinstall
  questions:
    - 怎么重新安装一个软件包
    - apt reinstall用法
    - 软件的文件被我弄坏了想重装一遍
    - 重装软件后配置文件没回来
    - 已经是最新版了怎么强制再装一次
  answer: >-
    运行 `sudo apt install --reinstall htop`，你的设置会保留。加上 `-o Dpkg::Options::=--force-confmiss` 还能找回被删除的配置文件。

- id: apt-clean
  questions:
    - 怎么清理apt缓存
    - /var/cache/apt/archives能删吗
    - apt clean会不会删掉软件
    - apt下载过的安装包太占地方
    - 清掉缓存的deb包
  answer: >-
    运行 `sudo apt clean`。它只删除 `/var/cache/apt/archives` 里下载的安装包文件，不影响已安装的程序。

- id: deb-download
  questions:
    - 怎么只下载软件包不安装
    - apt download用法
    - 想把源里的deb包存下来
    - 用apt拿到deb文件
    - 下载某个软件的deb备用
  answer: >-
    运行 `apt download htop` 把 .deb 保存到当前目录，用 `dpkg -c htop_*.deb` 查看其内容。如果是给离线机器用，请在相同版本的 Ubuntu 上下载，并把依赖也一起下载。

- id: rpm-install
  questions:
    - Ubuntu能安装rpm包吗
    - rpm怎么转成deb
    - 官网只给了rpm怎么办
    - alien用法
    - CentOS的安装包能拿来用吗
  answer: >-
    Ubuntu 用的是 `apt` 和 .deb 文件，而不是 `yum` 和 RPM，所以请先找 deb、snap 或 Flatpak 版本。实在没有，再安装 `alien`，用 `sudo alien package.rpm` 转换。

- id: dpkg-owner
  questions:
    - 怎么查文件属于哪个软件包
    - dpkg -S用法
    - 这个so文件是哪个包装的
    - 根据文件反查包名
    - 查/usr/bin下的文件来自哪个包
  answer: >-
    已安装的文件用 `dpkg -S /usr/bin/htop` 查。还没有的文件，先安装 `apt-file`，运行 `sudo apt-file update`，再运行 `apt-file search filename`。

- id: apt-history
  questions:
    - 怎么查看apt的安装记录
    - 最近装了哪些软件
    - 昨天系统更新了哪些包
    - apt日志在哪
    - 查某个包是什么时候装的
  answer: >-
    运行 `less /var/log/apt/history.log`，里面记录了每次 apt 操作的日期和软件包。更早的记录用 `zless /var/log/apt/history.log.1.gz` 查看。

- id: apt-noninteractive
  questions:
    - 怎么让apt安装时不询问
    - apt自动回答yes
    - 脚本里静默安装软件包
    - 构建镜像时卡在tzdata选时区
    - DEBIAN_FRONTEND怎么用
  answer: >-
    运行 `sudo DEBIAN_FRONTEND=noninteractive apt-get install -y tzdata`。`-y` 会替你确认，那个环境变量则让配置问题都采用默认答案。

- id: apt-universe
  questions:
    - 怎么启用universe软件源
    - 开启multiverse仓库
    - 教程说要先打开universe
    - main和universe有什么区别
    - restricted和multiverse是什么意思
  answer: >-
    运行 `sudo add-apt-repository universe` 和 `sudo add-apt-repository multiverse`。main 由 Canonical 提供支持，restricted 存放专有驱动，universe 由社区维护，multiverse 有许可证限制。

- id: apt-proxy
  questions:
    - 怎么给apt设置代理
    - apt不走代理
    - 公司内网apt要通过代理才能用
    - apt.conf里代理怎么写
    - 设了http_proxy但sudo apt不生效
  answer: >-
    把 `Acquire::http::Proxy "http://proxy.example.com:8080";` 写入 `/etc/apt/apt.conf.d/95proxy`，再用 `sudo apt update` 测试。删除该文件即可撤销。

- id: apt-i386
  questions:
    - 64位系统怎么运行32位程序
    - 安装32位运行库
    - 添加i386架构
    - ia32-libs装不上了
    - 老的32位软件跑不起来
  answer: >-
    运行 `sudo dpkg --add-architecture i386 && sudo apt update`，然后安装带 `:i386` 后缀的库，例如 `sudo apt install libc6:i386`。

- id: reboot-required
  questions:
    - 更新完需要重启吗
    - '*** System restart required ***'
    - 登录时提示需要重启系统
    - 怎么看是哪个更新要求重启
    - 打完补丁不重启行不行
  answer: >-
    运行 `cat /var/run/reboot-required.pkgs` 查看哪些更新需要重启；如果没有这个文件，说明没有更新要求重启。内核更新要在 `sudo reboot` 之后才生效。

- id: release-not-found
  questions:
    - do-release-upgrade提示没有新版本
    - No new release found
    - 升级系统时说未找到新版本
    - 新LTS都出了怎么还不推送给我
    - There is no development version of an LTS available
  answer: >-
    先装完所有更新，解除 `apt-mark showhold` 列出的锁定，并确认设置了 `Prompt=lts`（在 `/etc/update-manager/release-upgrades` 里）。新的 LTS 要等第一个小版本发布后才开放升级，通常在八月。

- id: release-interrupted
  questions:
    - 系统版本升级中断了怎么办
    - 升24.04升到一半断电了
    - do-release-upgrade时ssh断开了
    - 大版本升级没跑完怎么继续
    - 不小心把发行版升级的窗口关了
  answer: >-
    如果升级已不在运行，依次运行 `sudo dpkg --configure -a`、`sudo apt --fix-broken install` 和 `sudo apt full-upgrade`。如果 Ubuntu 无法启动，请从 GRUB 的 Advanced options（高级选项）进入恢复模式再执行。如果是 SSH 断线，先试试 `sudo screen -r`。

- id: release-downgrade
  questions:
    - Ubuntu能降级到旧版本吗
    - 24.04怎么退回22.04
    - 升级系统后后悔了
    - 系统大版本能回滚吗
    - 想从22.04降到20.04
  answer: >-
    Ubuntu 不支持退回旧版本：只能恢复快照或重装旧版本，而重装会清除当前系统，所以请先备份文件。

- id: release-eol
  questions:
    - 停止维护的Ubuntu怎么更新
    - old-releases源怎么用
    - 系统版本过期了apt用不了
    - EOL的版本还能装软件吗
    - 23.10的源全都失效了
  answer: >-
    如果 `sudo apt update` 找不到你的版本，把 apt 软件源里 archive 和 security 的主机名换成 `old-releases.ubuntu.com` 再运行一次。旧的 LTS 版本会在常规仓库里保留多年。无论哪种情况都不再有新的安全修复，所以请备份并换到仍受支持的版本。

- id: snap-list
  questions:
    - 怎么查看已安装的snap
    - snap list用法
    - 哪些软件是用snap装的
    - core22和bare是什么能删吗
    - 查一个snap应用的详细信息
  answer: >-
    运行 `snap list`，或用 `snap info NAME` 查看某一个的详情。`core22`、`bare` 和 `gnome-42-2204` 之类的条目是其他 snap 需要的共用组件，请保留。

- id: snap-refresh
  questions:
    - 怎么更新snap应用
    - snap refresh用法
    - Snap Store自己更新不了
    - 'cannot refresh "snap-store": snap "snap-store" has running apps'
    - 老提示snap有待处理的更新
  answer: >-
    先关闭该应用，再运行 `sudo snap refresh`。如果是商店正在运行导致它自身无法更新，先用 `pkill snap-store` 关掉它。

- id: snap-hold
  questions:
    - 怎么禁止snap自动更新
    - snap老在后台偷偷更新
    - 锁定snap应用的版本
    - snap refresh --hold用法
    - 不想让snap版火狐自己升级
  answer: >-
    运行 `sudo snap refresh --hold firefox`，不写名字则暂停所有 snap 的更新。在运行 `sudo snap refresh --unhold firefox` 之前，你将收不到安全修复。

- id: snap-space
  questions:
    - 怎么清理snap旧版本
    - snap占用空间太大
    - /var/lib/snapd有好几个G
    - 删除disabled状态的snap
    - 让snap少保留几个历史版本
  answer: >-
    `sudo snap remove NAME --revision=NUMBER` 会删除一个旧修订版及其数据；请选 `snap list --all` 里标为 disabled（已禁用）的那些。`sudo snap set system refresh.retain=2` 可把以后保留的版本数降到最少。

- id: snap-vs-deb
  questions:
    - snap和apt有什么区别
    - snap是什么东西
    - 软件装deb版还是snap版好
    - Flatpak和snap选哪个
    - 几种软件包格式能混着用吗
  answer: >-
    apt 安装的 deb 共用系统的库，在一个系统版本内大多保持同一版本。Snap 和 Flatpak 自带依赖库，在沙盒里运行，版本通常较新，但更占空间。它们可以混用。

- id: snapd-remove
  questions:
    - 怎么彻底移除snap
    - 卸载snapd
    - 不想要snap这套东西了
    - 把snap从系统里连根拔掉
    - 删掉snapd有什么影响
  answer: >-
    `sudo apt purge snapd` 会删除所有 snap 及其数据，包括 Firefox 的用户配置；只想卸载一个应用请改用 `sudo snap remove NAME`。请先备份 `~/snap` 并装好另一个浏览器。Ubuntu 的 `firefox` 和 `chromium-browser` 软件包会把 snapd 装回来。

- id: flatpak-setup
  questions:
    - 怎么安装Flatpak
    - 添加Flathub源
    - flathub上的软件怎么装
    - 找不到命令flatpak
    - Ubuntu能用flatpak吗
  answer: >-
    运行 `sudo apt install flatpak`，再运行 `flatpak remote-add --if-not-exists flathub https://dl.flathub.org/repo/flathub.flatpakrepo`，然后重新登录。用 `flatpak install flathub NAME` 安装应用。

- id: tarball-install
  questions:
    - tar.gz格式的软件怎么安装
    - 官网下载的程序是个压缩包
    - 软件解压完不知道怎么运行
    - 免安装的二进制包怎么用
    - tar包里的软件要怎么装上
  answer: >-
    用 `mkdir app && tar -xf app.tar.gz -C app` 解压到新文件夹，并阅读其中的 README。编译好的程序可直接在那里运行，如 `./program`；源代码则要先编译。有 deb 或 snap 的话优先用它们。

- id: old-kernels
  questions:
    - 怎么删除旧内核
    - 清理多余的内核
    - 系统里攒了一堆linux-image
    - 不用的老内核能卸掉吗
    - 升级后留下的kernel太占地方
  answer: >-
    `sudo apt autoremove --purge` 会删除旧内核和其他不再使用的软件包及其配置，所以请先看清列表。它会保留正在运行的内核，即 `uname -r` 显示的那个。不要手动删除 `/boot` 里的文件。

- id: package-for-command
  questions:
    - 怎么查某个命令由哪个包提供
    - 想用一个命令但不知道该装哪个包
    - apt-file用法
    - yum provides在Ubuntu上对应什么
    - 按命令名找软件包
  answer: >-
    直接输入该命令，Ubuntu 通常会提示对应的软件包。否则安装 `apt-file`，运行 `sudo apt-file update`，再运行 `apt-file search bin/COMMAND`；它也能查找头文件和库。

- id: package-where-installed
  questions:
    - apt安装的软件在哪个目录
    - 软件都装到哪去了
    - 查看软件的安装路径
    - Ubuntu的Program Files在哪
    - 装完找不到安装位置
    - 装完的程序跑哪个目录去了
    - 怎么查看软件包安装了哪些文件
    - dpkg -L用法
    - 列出一个包的文件清单
    - 这个包带了哪些命令
    - 装完的包里都有些啥
  answer: >-
    运行 `dpkg -L NAME` 列出它的文件。程序在 `/usr/bin`，数据在 `/usr/share`，系统配置在 `/etc`，文档在 `/usr/share/doc`。

- id: package-without-root
  questions:
    - 没有root权限怎么安装软件
    - 实验室服务器没sudo想装个工具
    - 把deb装到自己的家目录
    - 普通用户能用apt装东西吗
    - 非管理员账号安装程序
  answer: >-
    apt 需要 root 权限，但 `apt download NAME` 和 `dpkg -x FILE.deb ~/app` 可以把软件包解压给自己用，不含依赖。AppImage 和 `flatpak install --user` 也可以。

- id: deb-uninstall
  questions:
    - 用deb安装的软件怎么卸载
    - dpkg -i装的怎么删
    - 想卸载deb但不知道包名
    - 官网下载安装的deb不想要了
    - 移除手动安装的deb包
  answer: >-
    运行 `sudo apt remove NAME`，要用包名而不是文件名。`dpkg -f FILE.deb Package` 会显示包名，也可以用 `dpkg -l | grep -i WORD` 搜索。

- id: apt-undo-removal
  questions:
    - 误删的软件包怎么装回来
    - autoremove删了一大堆不该删的
    - 撤销刚才的apt remove
    - 卸载一个软件连带卸掉了好多包
    - 恢复被apt卸载的软件
  answer: >-
    在 `/var/log/apt/history.log` 里找到 Remove 那一行，把其中的包名交给 `sudo apt install`。如果桌面或网络相关的包被卸掉了，请在重启前完成。
