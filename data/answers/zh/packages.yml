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
