- id: what-is-ubuntu
  questions:
    - Ubuntu是什么
    - 乌班图是啥系统
    - 介绍一下Ubuntu
    - Ubuntu和Linux什么关系
    - Ubuntu是哪家公司做的
  answer: >-
    Ubuntu 是 Canonical 发行的免费操作系统，基于 Linux 内核和 Debian。它分桌面版和服务器版，每半年发布一个新版本。

- id: ubuntu-version
  questions:
    - 怎么查看Ubuntu版本
    - 查系统版本号
    - 不知道自己装的是22.04还是24.04
    - 看发行版代号的命令
    - 我这台机器是哪个版本的系统
  answer: >-
    运行 `lsb_release -a` 可看到版本号和代号。桌面上也可以看“设置”里的“关于”（24.04 在“系统”下）。

- id: what-is-lts
  questions:
    - LTS是什么意思
    - Ubuntu装哪个版本好
    - 长期支持版和普通版的区别
    - 哪个版本最稳定
    - LTS能维护几年
  answer: >-
    LTS 是长期支持版，每两年的四月发布，提供五年安全更新；其他版本只有九个月。一般装最新的 LTS 就好。

- id: download-ubuntu
  questions:
    - Ubuntu在哪下载
    - 系统镜像下载地址
    - 求官方iso
    - 老版本的安装镜像去哪找
    - 有没有Ubuntu的种子
  answer: >-
    到 ubuntu.com/download 下载。种子和仍受支持的版本在 releases.ubuntu.com，旧版本在 old-releases.ubuntu.com。

- id: install-ubuntu
  questions:
    - 怎么安装Ubuntu
    - 装系统的步骤
    - 想给电脑装个乌班图
    - U盘装机教程
    - 新手第一次装Linux该怎么做
  answer: >-
    安装可能清空硬盘，请先备份。从 ubuntu.com 下载 ISO，写入 8 GB 以上的 U 盘，从 U 盘启动后选择“安装 Ubuntu”。

- id: make-live-usb
  questions:
    - Ubuntu下怎么做启动盘
    - 制作U盘启动盘
    - 把iso写到优盘里
    - 启动盘创建器怎么用
    - Linux里用什么烧录系统镜像
  answer: >-
    这会清空 U 盘，请先拷出文件。打开“启动盘创建器”（软件包 `usb-creator-gtk`），选好 ISO 和 U 盘后开始制作。其他系统的镜像用“磁盘”里的“恢复磁盘映像”。

- id: make-live-usb-windows
  questions:
    - Windows下怎么做Ubuntu启动盘
    - Rufus怎么用
    - iso直接拷进U盘启动不了
    - win11制作Linux安装U盘
    - Mac上怎么做Ubuntu安装盘
  answer: >-
    写入镜像会清空 U 盘。Windows 用 Rufus，或在 Windows、macOS 上用 balenaEtcher：选好 ISO 和 U 盘，其余保持默认。只把 ISO 复制进去是不能启动的。

- id: boot-from-usb
  questions:
    - 怎么从U盘启动
    - 启动项里没有U盘
    - 插了安装盘还是进原来的系统
    - 开机按哪个键选优盘
    - BIOS识别不到启动盘
  answer: >-
    插好 U 盘后重启，连按启动菜单键（通常是 F12、F9、F8 或 Esc），选择 USB 项。没有列出就换个接口、在 BIOS 里关闭 Fast Boot，或重做启动盘。

- id: dual-boot
  questions:
    - 怎么装双系统
    - Windows和Ubuntu共存
    - 想保留win11再装个Linux
    - 双系统安装前要准备什么
    - 不删Windows能装Ubuntu吗
  answer: >-
    调整分区可能丢失数据，请先备份。在 Windows 里保存 BitLocker 密钥、关闭快速启动，并在“磁盘管理”中压缩卷。然后从 Ubuntu U 盘启动，选择与 Windows 共存。

- id: install-partitions
  questions:
    - 装系统时怎么分区
    - 手动分区方案
    - 根分区给多大合适
    - home和swap要单独分吗
    - 安装时提示没有定义根文件系统
  answer: >-
    格式化会清空分区，请逐项核对。需要一个 EFI 分区（已有的直接用，不要格式化）和一个 25 GB 以上、挂载点为 `/` 的 ext4 分区。home 和 swap 分区可以不分。

- id: remove-ubuntu
  questions:
    - 怎么卸载Ubuntu系统
    - 双系统删掉Linux
    - 不想用了想换回Windows
    - 把Ubuntu的分区还给Windows
    - 只留Windows该怎么弄
  answer: >-
    这会删除 Ubuntu 里的全部数据，请先备份。在 BIOS 里把 Windows Boot Manager 排到第一，再到 Windows“磁盘管理”删除 Ubuntu 分区，保留 EFI 分区。如果已没有 Windows，就用 U 盘重装。

- id: wsl-install
  questions:
    - WSL怎么安装
    - 在Windows里面用Ubuntu
    - Linux子系统怎么开
    - wsl2是什么
    - win11装Ubuntu子系统的命令
  answer: >-
    WSL 能在 Windows 里运行 Ubuntu。以管理员身份打开 PowerShell，运行 `wsl --install -d Ubuntu-24.04`，重启后从开始菜单打开 Ubuntu。

- id: wsl-uninstall
  questions:
    - 怎么卸载WSL里的Ubuntu
    - 注销wsl发行版
    - 重置WSL重新来过
    - 删除wsl子系统
    - wsl --unregister用法
  answer: >-
    在 PowerShell 里运行 `wsl --unregister Ubuntu` 会永久删除该发行版里的所有文件，请先拷出需要的内容。准确的名称用 `wsl -l -v` 查看。Windows 的文件不受影响。

- id: ubuntu-cost
  questions:
    - Ubuntu是免费的吗
    - 乌班图要钱吗
    - 公司商用Ubuntu需要授权吗
    - Ubuntu需要激活码吗
    - 个人用Ubuntu收费吗
  answer: >-
    Ubuntu 可以免费下载和使用，家用或工作都行，也不需要产品密钥。可选的 Ubuntu Pro 供个人在五台机器上免费使用，企业则需付费。

- id: release-codenames
  questions:
    - jammy和noble是什么
    - focal对应哪个版本
    - 22.04的代号叫什么
    - Ubuntu版本代号对照
    - 源里写的noble是啥意思
  answer: >-
    每个版本都有代号：focal 是 20.04，jammy 是 22.04，noble 是 24.04，resolute 是 26.04。`lsb_release -cs` 会显示你的代号。

- id: ubuntu-flavours
  questions:
    - Ubuntu和Kubuntu有什么区别
    - Xubuntu是什么
    - Lubuntu和Ubuntu是一回事吗
    - Ubuntu的官方衍生版怎么选
    - 各种buntu都有啥不一样
  answer: >-
    各衍生版的底层系统和软件包相同，只是桌面不同：Ubuntu 用 GNOME，Kubuntu 用 KDE Plasma，Xubuntu 用 Xfce，Lubuntu 用 LXQt。可以用启动 U 盘逐个试用，看喜欢哪个。

- id: desktop-or-server
  questions:
    - 桌面版和服务器版有什么区别
    - 该装Desktop还是Server
    - 桌面版能当服务器用吗
    - server版带图形界面吗
    - live-server和desktop镜像选哪个
  answer: >-
    桌面版和服务器版用的是同样的软件包，只是服务器版不带图形桌面。桌面版上可以装服务器软件，服务器版上也可以装桌面。

- id: ubuntu-or-debian
  questions:
    - Ubuntu和Debian有什么区别
    - 选Debian还是Ubuntu
    - Linux Mint和Ubuntu哪个适合新手
    - Mint和Ubuntu是什么关系
    - 乌班图比Debian多了啥
  answer: >-
    Ubuntu 基于 Debian，增加了固定的发布周期、更简便的驱动安装和 snap；Linux Mint 又基于 Ubuntu。Ubuntu LTS 和 Mint 都适合新手，可以用启动 U 盘试用。

- id: ubuntu-pro
  questions:
    - Ubuntu Pro是什么
    - 有必要开Ubuntu Pro吗
    - 不订阅Pro还能更新吗
    - 怎么启用Ubuntu Pro
    - 装完系统让我开通Pro能跳过吗
  answer: >-
    Ubuntu Pro 是可选的订阅，提供时间更长、范围更广的安全更新，个人可在最多五台机器上免费使用。到 ubuntu.com/pro 获取令牌后运行 `sudo pro attach`。不订阅也能正常更新。

- id: need-antivirus
  questions:
    - Ubuntu需要装杀毒软件吗
    - Linux会中病毒吗
    - 有没有类似360或火绒的软件
    - 装完系统要不要再装个安全软件
    - 不装杀软裸奔安全吗
  answer: >-
    只要及时更新并使用可信的软件来源，大多数桌面用户不需要杀毒软件。如果还是想扫描文件，运行 `sudo apt install clamav`，再运行 `clamscan -r ~/Downloads`（中文系统是 `~/下载`）。

- id: system-requirements
  questions:
    - Ubuntu的最低配置要求
    - 4G内存能跑Ubuntu吗
    - 我的电脑带得动24.04吗
    - 装Ubuntu要什么样的硬件
    - 桌面版推荐配置是多少
  answer: >-
    Ubuntu 桌面版需要 64 位 2 GHz 双核处理器、4 GB 内存和 25 GB 硬盘。有 8 GB 内存和 50 GB 以上的固态硬盘空间会更流畅。

- id: try-without-installing
  questions:
    - 能不安装先试用Ubuntu吗
    - Try Ubuntu是什么意思
    - 想先体验一下再决定装不装
    - 试用模式会动我的硬盘吗
    - 怎么进live系统
  answer: >-
    想不安装就试用，从 Ubuntu 的 U 盘启动并选择“试用 Ubuntu”。它运行时不会改动硬盘，可以借此测试 WiFi、声音和显卡；所做的改动在关机后都会丢失。

- id: install-external-drive
  questions:
    - Ubuntu能装在移动硬盘上吗
    - 把系统装进外接固态
    - 想做个随身带的Ubuntu
    - Ubuntu To Go怎么做
    - 不动内置硬盘把系统装到外置盘
  answer: >-
    可以装到外接硬盘上，但会清空这块盘，所以在安装程序里要仔细选择。如果可以，先断开或禁用内置硬盘，让引导程序也装到外接硬盘上。

- id: installer-bitlocker
  questions:
    - 安装时提示要关闭BitLocker
    - Turn off BitLocker to continue
    - Windows盘加密了装不了双系统
    - 装Ubuntu前要关设备加密吗
    - 安装程序卡在BitLocker那一页
  answer: >-
    请先保存 BitLocker 恢复密钥，没有它可能丢失 Windows 里的文件；密钥通常在你的微软账户里。然后在 Windows 中关闭 BitLocker 或“设备加密”，等它完成后重新启动安装程序。

- id: installer-no-disk
  questions:
    - 安装Ubuntu时找不到硬盘
    - 安装程序提示关闭RST
    - 装系统时识别不到NVMe固态
    - 分区界面里只有U盘
    - 装Ubuntu要把RAID改成AHCI吗
  answer: >-
    请先备份，因为这项改动可能让现有的 Windows 无法启动：在 BIOS 设置里把存储模式从 RAID 或 Intel RST 改为 AHCI。想保留 Windows，请事先按 help.ubuntu.com/rst 操作。

- id: installer-crashes
  questions:
    - Ubuntu安装程序崩溃了
    - 装系统装到一半报错退出
    - 安装器提示出了点问题
    - 24.04的安装程序闪退
    - 抱歉，安装程序已崩溃
  answer: >-
    核对 ISO 的校验和，并换一个 U 盘重新写入，安装介质损坏是常见原因。然后选 safe graphics 启动项，不联网、不勾选第三方软件再试一次。

- id: grub-install-failed
  questions:
    - 执行 grub-install /dev/sda 失败，这是一个致命错误
    - 装系统最后提示无法安装GRUB
    - Executing 'grub-install /dev/sda' failed
    - 安装快结束时引导程序安装失败
    - 无法将grub-efi-amd64-signed安装到/target/
  answer: >-
    GRUB 安装失败通常是因为缺少 EFI 分区，或 U 盘的启动模式不对。请从 U 盘的 UEFI 启动项启动，并确认硬盘上有一个约 500 MB 或更大的 FAT32 格式 EFI 系统分区。

- id: reinstall-ubuntu
  questions:
    - 怎么重装Ubuntu并保留文件
    - Ubuntu能恢复出厂设置吗
    - 系统被我折腾坏了想重装
    - 重装系统时home能留着吗
    - 有没有一键重置系统
  answer: >-
    重装可能清除你的文件，所以请先把整个主目录复制到另一块硬盘。Ubuntu 没有恢复出厂设置：用 U 盘重新安装，再把文件拷回来。单独的 `/home` 分区可以不格式化直接沿用。

- id: install-in-vm
  questions:
    - 怎么在虚拟机里安装Ubuntu
    - VMware装Ubuntu的步骤
    - Ubuntu虚拟机该分多少内存和硬盘
    - 想在VirtualBox里跑个乌班图
    - 新建Ubuntu虚拟机怎么配置
  answer: >-
    在 VirtualBox 或 VMware 里新建一台有 2 个处理器、4 GB 内存和至少 25 GB 硬盘的虚拟机，挂上 Ubuntu 的 ISO 后启动。安装程序只能看到那块虚拟硬盘。

- id: wsl-files
  questions:
    - WSL里怎么访问Windows的文件
    - wsl怎么进C盘
    - 在资源管理器里打开WSL的目录
    - 子系统和Windows互传文件
    - wsl里D盘的路径是什么
  answer: >-
    Windows 的各个盘在 `/mnt` 下，C 盘就是 `/mnt/c`。想在 Windows 里打开当前的 Ubuntu 目录，就在该目录运行 `explorer.exe .`。

- id: wsl-password
  questions:
    - WSL的密码忘了怎么办
    - 重置wsl用户密码
    - 子系统里sudo密码想不起来了
    - 在PowerShell里改WSL的Ubuntu密码
    - 不重装wsl能找回密码吗
  answer: >-
    在 PowerShell 里运行 `wsl -u root`，再运行 `passwd alice`，换成你的 Ubuntu 用户名。输入 `exit` 后重新打开 Ubuntu。

- id: wsl-systemd
  questions:
    - WSL怎么启用systemd
    - System has not been booted with systemd as init system (PID 1)
    - wsl里systemctl用不了
    - 容器里运行systemctl报错
    - wsl.conf里怎么开systemd
  answer: >-
    在 WSL 里，把 `[boot]` 和 `systemd=true` 两行写入 `/etc/wsl.conf`。然后在 PowerShell 里运行 `wsl --shutdown`，再重新打开 Ubuntu。Docker 容器里没有 systemd，请直接启动程序。

- id: wsl-virtualization-error
  questions:
    - WSL提示请启用虚拟机平台并确保在BIOS中启用虚拟化
    - 'WslRegisterDistribution failed with error: 0x80370102'
    - wsl报错0x80370102
    - WSL2说不支持虚拟化
    - 第一次打开Ubuntu子系统就提示虚拟化没开
  answer: >-
    在 BIOS 设置里开启虚拟化（VT-x 或 SVM），并在“Windows 功能”里启用“虚拟机平台”。重启后在 PowerShell 里运行 `wsl --update`。

- id: wsl-restart
  questions:
    - 怎么重启WSL
    - 关闭wsl的命令
    - 关了窗口子系统还在后台跑
    - wsl卡死了怎么停掉
    - wsl --shutdown会丢文件吗
  answer: >-
    先保存工作，再在 PowerShell 里运行 `wsl --shutdown`，然后重新打开 Ubuntu。这会停止所有 WSL 发行版，文件会保留。

- id: wsl-memory
  questions:
    - 怎么限制WSL的内存
    - vmmem占用内存太高
    - .wslconfig怎么设置内存
    - wsl2把电脑内存吃光了
    - 给WSL多分点内存
  answer: >-
    在 Windows 用户文件夹里新建 `.wslconfig`，写入 `[wsl2]` 和 `memory=4GB` 两行，大小可按需修改。然后在 PowerShell 里运行 `wsl --shutdown`，再重新打开 Ubuntu。

- id: wsl-no-internet
  questions:
    - WSL连不上网
    - Windows有网但wsl里没网
    - 开了VPN子系统就断网
    - WSL怎么开镜像网络模式
    - wsl2里ping不通外网
  answer: >-
    在 PowerShell 里运行 `wsl --update` 和 `wsl --shutdown` 后重试。如果是 VPN 造成的，在 Windows 11 上把 `[wsl2]`、`networkingMode=mirrored` 和 `dnsTunneling=true` 分行写入 Windows 用户文件夹里的 `.wslconfig`，再关闭一次 WSL。

- id: wsl-gui-apps
  questions:
    - WSL能运行图形界面程序吗
    - WSLg怎么用
    - 想在子系统里开带窗口的软件
    - wsl里启动GUI程序不出窗口
    - WSL2显示Linux图形应用
  answer: >-
    WSL 2 会把图形应用显示为普通窗口：用 `apt` 装好应用后直接启动即可。如果没有窗口出现，在 PowerShell 里运行 `wsl --update` 和 `wsl --shutdown`。
