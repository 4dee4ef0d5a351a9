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
