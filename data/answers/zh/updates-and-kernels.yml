- id: update-security-only
  questions:
    - 怎么只安装安全更新
    - 只打安全补丁不升级别的
    - 服务器只想修漏洞不动其他包
    - 手动运行一次unattended-upgrade
    - 仅更新security源里的软件包
  answer: >-
    运行 `sudo unattended-upgrade -v`，它默认只安装安全更新。桌面上也可以在“软件和更新”的“更新”里选择仅安全更新。

- id: update-popup
  questions:
    - 怎么关闭更新提醒
    - 软件更新器老是弹窗
    - 不想再提示升级到新版Ubuntu
    - 修改检查更新的频率
    - 怎么重新打开更新通知
  answer: >-
    打开“软件和更新”，进入“更新”，可在那里设置多久检查一次、何时显示更新，以及是否通知有新的 Ubuntu 版本。

- id: kernel-update-how
  questions:
    - 怎么升级内核
    - 更新Linux内核的命令
    - 内核有漏洞要怎么更新
    - kernel会跟着系统一起更新吗
    - 想把内核升到源里最新的
  answer: >-
    运行 `sudo apt update && sudo apt full-upgrade`，看清要卸载的内容，然后重启。内核通过 `linux-generic` 或其 HWE 变体随普通更新一起安装；`uname -r` 显示正在运行的内核。

- id: kernel-hold
  questions:
    - 怎么禁止内核更新
    - 锁定内核版本
    - 不想让kernel自动升级
    - 怕驱动挂掉想把内核固定住
    - apt升级时跳过内核
  answer: >-
    用 `apt list --installed 'linux-*generic*'` 找到内核的元软件包，它们的名字里不带内核版本号。把它们锁定，例如 `sudo apt-mark hold linux-generic linux-image-generic linux-headers-generic`；桌面版上的包名通常以 `-hwe-22.04` 或 `-hwe-24.04` 结尾。在 `unhold` 之前，你将收不到安全修复。

- id: kernel-compile
  questions:
    - 怎么编译Linux内核
    - 自己编译内核的步骤
    - 操作系统课要求编内核
    - 编内核要装哪些依赖
    - 编译内核报错没有规则可制作目标debian/canonical-certs.pem
  answer: >-
    安装 `build-essential libncurses-dev flex bison libssl-dev libelf-dev debhelper bc dwarves`，把 `/boot` 里的配置复制为 `.config`，清空其中 `SYSTEM_TRUSTED_KEYS` 和 `SYSTEM_REVOCATION_KEYS` 的值，再运行 `make menuconfig` 和 `make bindeb-pkg`。请保留官方内核备用。

- id: module-list
  questions:
    - 怎么查看已加载的内核模块
    - lsmod用法
    - 某个驱动模块加载了没有
    - 查内核模块的详细信息
    - ko文件都放在哪个目录
  answer: >-
    运行 `lsmod` 查看已加载的模块，`modinfo NAME` 查看详情。文件在 `/lib/modules/$(uname -r)/` 下，`lspci -k` 可显示哪个设备用的是哪个模块。

- id: module-not-found
  questions:
    - modprobe提示找不到模块
    - 'modprobe: FATAL: Module not found in directory'
    - /lib/modules里没有我要的模块
    - 加载内核模块说不存在
    - 云服务器的内核缺模块
  answer: >-
    如果刚更新过内核，请重启；否则运行 `sudo apt install linux-modules-extra-$(uname -r)` 和 `sudo depmod -a`。第三方模块必须为每个内核重新编译。是哪个模块？
