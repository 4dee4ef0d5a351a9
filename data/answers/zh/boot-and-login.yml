- id: wont-boot
  questions:
    - 开机进不了系统
    - Ubuntu启动不了
    - 更新完就起不来了
    - 系统崩了开不了机怎么办
    - 昨天还好好的今天启动失败
  answer: >-
    开机时按 Esc 或 Shift 打开 GRUB，在 Advanced options 里先试旧内核，再试 recovery mode。没有菜单就检查 BIOS 启动顺序。记下屏幕上的报错，它通常指出了原因。

- id: black-screen-boot
  questions:
    - 开机黑屏
    - 启动后只有左上角光标在闪
    - 选完Ubuntu屏幕就黑了
    - U盘安装时黑屏
    - nomodeset怎么加
  answer: >-
    在 GRUB 菜单按 `e`，把 `nomodeset` 加到 `quiet splash` 后面，按 F10 启动；安装 U 盘则选 safe graphics。这只对本次启动有效。能进系统后，到“附加驱动”安装合适的显卡驱动。

- id: open-grub-menu
  questions:
    - 怎么进入GRUB菜单
    - 开机不显示引导菜单
    - grub界面一闪而过
    - 按什么键调出grub
    - 让启动菜单每次都出现
  answer: >-
    UEFI 电脑在厂商标志出现后按一下 Esc，老式 BIOS 按住 Shift。想每次都显示，把 `GRUB_TIMEOUT_STYLE=menu` 和 `GRUB_TIMEOUT=5` 写入 `/etc/default/grub`，再运行 `sudo update-grub`。

- id: grub-default
  questions:
    - 怎么修改默认启动项
    - 双系统默认进Windows
    - 改grub启动顺序
    - 让开机记住上次选的系统
    - 每次开机都得手动选Windows太麻烦
  answer: >-
    把 `GRUB_DEFAULT=saved` 和 `GRUB_SAVEDEFAULT=true` 写入 `/etc/default/grub`，再运行 `sudo update-grub`。以后 GRUB 会启动你上次选的那一项；改回 `GRUB_DEFAULT=0` 即可恢复。

- id: windows-missing-grub
  questions:
    - GRUB里没有Windows
    - 装完Ubuntu找不到Windows了
    - 双系统Windows启动项消失
    - os-prober will not be executed
    - 怎么把win10加回引导菜单
  answer: >-
    把 `GRUB_DISABLE_OS_PROBER=false` 加到 `/etc/default/grub`，再运行 `sudo update-grub`。仍然找不到的话，两个系统的引导模式可能不同，请从 BIOS 启动菜单进入 Windows。

- id: boots-straight-to-windows
  questions:
    - 开机直接进Windows
    - 装完双系统没有选择界面
    - Windows更新后Ubuntu不见了
    - 双系统进不去Ubuntu
    - 重启后没有Ubuntu选项
  answer: >-
    进入 BIOS（开机时通常按 F2 或 Del），把 ubuntu 排到 Windows Boot Manager 前面。如果没有 ubuntu 这一项，用启动 U 盘修复 GRUB。

- id: repair-grub
  questions:
    - 怎么修复引导
    - 重装grub
    - 引导坏了
    - boot-repair怎么用
    - 重装Windows把Ubuntu引导覆盖了
  answer: >-
    如果是 UEFI 电脑且 Ubuntu 还能启动，运行 `sudo grub-install` 和 `sudo update-grub`。否则以相同的引导模式从 U 盘启动，用 `sudo add-apt-repository ppa:yannubuntu/boot-repair` 和 `sudo apt install boot-repair` 安装第三方工具 Boot Repair，选择推荐修复。

- id: grub-rescue
  questions:
    - 开机出现grub rescue
    - "error: unknown filesystem"
    - "error: no such partition"
    - 动了分区后进了grub救援模式
    - grub rescue下怎么进系统
  answer: >-
    用 `ls` 找到含有 `/boot/grub` 的分区，比如 `(hd0,gpt2)`。依次输入 `set prefix=(hd0,gpt2)/boot/grub`、`insmod normal` 和 `normal`，进系统后重装 GRUB。如果该分区已被删除，用启动 U 盘修复。

- id: initramfs-prompt
  questions:
    - 开机卡在initramfs
    - 启动进了BusyBox
    - UNEXPECTED INCONSISTENCY RUN fsck MANUALLY
    - 断电后开机提示要手动fsck
    - The root filesystem requires a manual fsck
  answer: >-
    修复可能丢失已损坏的文件，尽量先用启动 U 盘拷出重要数据。输入 `exit` 查看出错的分区，运行 `fsck /dev/sdX2`（换成该分区），然后 `reboot`。

- id: emergency-mode
  questions:
    - 开机进入紧急模式
    - You are in emergency mode
    - 改了fstab起不来
    - Give root password for maintenance
    - 拔了一块硬盘后开机让按Ctrl+D
  answer: >-
    通常是 `/etc/fstab` 写错了或少了一块硬盘。按回车（设过 root 密码则输入密码）进入命令行，运行 `mount -o remount,rw /` 和 `nano /etc/fstab`，在新加的那一行或已拔掉的硬盘那一行前加 `#`。按 Ctrl+O、回车保存，Ctrl+X 退出，再 `reboot`。如果都不是，用 `journalctl -xb -p err` 查看原因。

- id: recovery-mode
  questions:
    - 怎么进恢复模式
    - recovery mode在哪
    - 进单用户模式
    - Ubuntu有安全模式吗
    - 系统坏了想进root命令行修
  answer: >-
    开机按 Esc 或 Shift 打开 GRUB，选 Advanced options，再选带 recovery mode 的一项。选 root 进入命令行；磁盘只读时运行 `mount -o remount,rw /`。

- id: older-kernel
  questions:
    - 怎么用旧内核启动
    - 内核回退
    - 升级内核后出问题了
    - 切换内核版本
    - 想换回上一个kernel
  answer: >-
    开机按 Esc 或 Shift 打开 GRUB，在 Advanced options for Ubuntu 里选较早的版本。这只对本次启动有效，可用 `uname -r` 确认。

- id: kernel-version
  questions:
    - 怎么查看内核版本
    - 查kernel版本号
    - 现在跑的是哪个内核
    - 列出已安装的内核
    - uname怎么用
  answer: >-
    `uname -r` 显示正在运行的内核，`ls /boot/vmlinuz-*` 列出所有已安装的内核。

- id: secure-boot
  questions:
    - 装Ubuntu要关安全启动吗
    - Ubuntu支持Secure Boot吗
    - 查看安全启动状态
    - 安全启动有什么影响
    - 开着secure boot能用Linux吗
  answer: >-
    Ubuntu 支持安全启动，只有未签名的驱动和内核会被拦下。用 `mokutil --sb-state` 查看状态，在 BIOS 里开关；改之前先保存 Windows 的 BitLocker 密钥。

- id: slow-boot
  questions:
    - 开机特别慢
    - 启动要等好几分钟
    - A start job is running
    - 怎么分析开机耗时
    - 加快启动速度
  answer: >-
    运行 `systemd-analyze blame` 和 `systemd-analyze critical-chain` 查看时间花在哪里。如果要等 90 秒，多半是 `/etc/fstab` 里写着已不存在的磁盘或交换分区。

- id: boot-to-text
  questions:
    - 怎么开机直接进命令行
    - 关闭图形界面
    - 不想启动桌面
    - 默认用文本模式启动
    - 开机不加载图形界面
  answer: >-
    运行 `sudo systemctl set-default multi-user.target` 后重启。`sudo systemctl set-default graphical.target` 可恢复桌面。

- id: login-loop
  questions:
    - 循环登录
    - 输完密码又回到登录界面
    - 密码是对的但进不了桌面
    - 登录后闪一下就退出来
    - 一直卡在登录页反复跳
  answer: >-
    按 Ctrl+Alt+F3 登录，用 `df -h` 看磁盘是否已满，用 `journalctl -b -p err` 看报错。撤销最近对 `~/.profile` 的修改，也可以点登录界面的齿轮换一种会话。

- id: auto-login
  questions:
    - 怎么设置自动登录
    - 开机不想输密码
    - 开启自动登录
    - 跳过登录界面
    - 开机直接进桌面
  answer: >-
    打开“设置”里的“用户”（24.04 在“系统”下），解锁后打开“自动登录”。开启后，任何人开机都能看到你的文件。

- id: dual-boot-clock
  questions:
    - 双系统时间不对
    - Windows时间差8小时
    - 切回Windows时钟就慢了
    - 两个系统时间不一致
    - 硬件时钟改成本地时间
  answer: >-
    Windows 把硬件时钟当作本地时间，Ubuntu 则当作 UTC。运行 `timedatectl set-local-rtc 1` 让 Ubuntu 与 Windows 一致；改成 `0` 即可恢复。

- id: auto-login-off
  questions:
    - 怎么取消自动登录
    - 关闭自动登录
    - 想让开机重新要密码
    - 禁用gdm自动登录
    - 不想开机直接进桌面
  answer: >-
    打开“设置”的“用户”（24.04 在“系统”下），点“解锁”并关闭“自动登录”。也可以在 `/etc/gdm3/custom.conf` 里设 `AutomaticLoginEnable=false` 后重启。

- id: boot-to-graphical
  questions:
    - 命令行模式怎么改回图形模式
    - 恢复开机进入图形界面
    - 重新启用图形登录
    - 撤销multi-user.target
    - 让桌面重新随开机启动
  answer: >-
    运行 `sudo systemctl set-default graphical.target` 后重启，可用 `systemctl get-default` 确认。前提是装有桌面，服务器版默认没有。

- id: secure-boot-disable
  questions:
    - 怎么关闭安全启动
    - Secure Boot怎么关
    - 在BIOS里禁用secure boot
    - 为了装驱动想关掉安全启动
    - 停用安全启动
  answer: >-
    如果用了 Windows 的 BitLocker 或 Ubuntu 基于 TPM 的磁盘加密，请先保存恢复密钥，否则之后可能无法解锁磁盘。运行 `systemctl reboot --firmware-setup`（会立即重启），在 Security 或 Boot 下把 Secure Boot 设为 Disabled 并保存。此后未签名的驱动也能加载，但启动过程的防篡改保护会变弱。

- id: grub-hide-menu
  questions:
    - 怎么隐藏GRUB菜单
    - 让引导菜单不再出现
    - 跳过grub直接进Ubuntu
    - 不想每次开机都选系统
    - 去掉grub选择界面
  answer: >-
    在 `/etc/default/grub` 里设 `GRUB_TIMEOUT_STYLE=hidden` 和 `GRUB_TIMEOUT=2`，再运行 `sudo update-grub`；按 Esc 或 Shift 仍能打开菜单。双系统下菜单仍会出现，除非设 `GRUB_DISABLE_OS_PROBER=true`，但这会把另一个系统从菜单里去掉。

- id: stuck-on-logo
  questions:
    - 开机卡在Ubuntu的logo界面
    - 启动时一直转圈
    - 停在加载画面不动了
    - 开机动画转了半小时还没进去
    - 怎么看开机logo后面卡在哪一步
  answer: >-
    在 logo 画面按 Esc，看卡在哪一步。然后重启，从 GRUB 的 Advanced options（高级选项）进入恢复模式，用 `df -h` 检查磁盘是否已满，用 `dpkg --configure -a` 处理未完成的更新。

- id: grub-timeout
  questions:
    - 怎么修改GRUB的等待时间
    - 引导菜单倒计时太长
    - 把选系统的10秒改成3秒
    - GRUB_TIMEOUT怎么设置
    - 想让启动菜单多停几秒
  answer: >-
    把 `GRUB_TIMEOUT=3`（单位是秒）写入 `/etc/default/grub`，再运行 `sudo update-grub`。`GRUB_TIMEOUT_STYLE=hidden` 会隐藏菜单，但检测到其他系统时菜单仍会显示。

- id: grub-prompt
  questions:
    - 开机进了grub>命令行
    - Minimal BASH-like line editing is supported
    - 启动时只有GNU GRUB的提示符没有菜单
    - 支持最小化的类BASH行编辑
    - 在grub命令行里怎么启动Ubuntu
  answer: >-
    输入 `normal` 调出菜单。如果不行，用 `ls` 找到 Ubuntu 的分区，再输入 `configfile (hd0,gpt2)/boot/grub/grub.cfg`，换成它的分区名。进入系统后重装 GRUB。

- id: no-bootable-device
  questions:
    - 开机提示找不到启动设备
    - No bootable device found
    - Reboot and select proper boot device
    - 装完拔掉U盘就说没有可引导设备
    - Operating System not found
  answer: >-
    在 BIOS 设置里确认能看到硬盘、ubuntu 排在启动顺序第一位，并且启动模式（UEFI 或 Legacy）与安装时一致。如果都没问题，就用启动 U 盘修复 GRUB。

- id: kernel-panic
  questions:
    - 开机出现kernel panic
    - 'Kernel panic - not syncing: VFS: Unable to mount root fs'
    - 启动报unknown-block(0,0)
    - 内核恐慌提示无法挂载根文件系统
    - 更新后开机紫屏显示KERNEL PANIC
  answer: >-
    从 GRUB 的 Advanced options（高级选项）启动旧内核。用 `df -h /boot` 检查空间，再运行 `sudo dpkg --configure -a`、`sudo update-initramfs -c -k all` 和 `sudo update-grub`。

- id: rescue-files-live
  questions:
    - 系统进不去了怎么把文件拷出来
    - 开不了机想抢救资料
    - 用启动盘备份硬盘里的数据
    - Ubuntu崩了论文还在里面
    - 重装前怎么从坏掉的系统里取出文件
  answer: >-
    从 Ubuntu 的 U 盘启动并选择“试用 Ubuntu”。打开“文件”，点内置硬盘（侧边栏没有的话在“其他位置”里），把需要的文件复制到外接硬盘。

- id: kernel-parameter
  questions:
    - 怎么添加内核启动参数
    - GRUB_CMDLINE_LINUX_DEFAULT怎么改
    - 让引导参数永久生效
    - 教程让我在quiet splash后面加东西
    - 查看当前的内核命令行参数
  answer: >-
    编辑 `/etc/default/grub`，把参数加到 `GRUB_CMDLINE_LINUX_DEFAULT` 的引号里，运行 `sudo update-grub` 后重启。用 `cat /proc/cmdline` 检查。只想试一次的话，改在 GRUB 菜单按 `e`。`nomodeset` 会关闭图形加速，驱动正常后就应去掉。

- id: kernel-headers
  questions:
    - 怎么安装内核头文件
    - linux-headers怎么装
    - 编译驱动提示找不到kernel headers
    - /lib/modules下的build目录不存在
    - 编内核模块前要装什么
  answer: >-
    运行 `sudo apt install build-essential dkms linux-headers-$(uname -r)`。之后 `sudo dkms autoinstall` 会重新编译已注册的驱动，`dkms status` 显示结果。

- id: enroll-mok
  questions:
    - 开机出现蓝色的Perform MOK management界面
    - Enroll MOK是什么
    - 重启后蓝屏该选Continue boot吗
    - MOK让我输的是哪个密码
    - 不小心跳过了MOK注册
  answer: >-
    安全启动需要你批准给额外驱动签名的密钥：选择 Enroll MOK，输入你之前设的密码。如果跳过了，运行 `sudo mokutil --import /var/lib/shim-signed/mok/MOK.der` 后重启。

- id: enter-firmware
  questions:
    - 怎么进入BIOS
    - 用命令重启到UEFI设置
    - 开机太快来不及按F2
    - 装了Ubuntu之后怎么进主板设置
    - 进固件设置按哪个键
  answer: >-
    先保存工作，再运行 `systemctl reboot --firmware-setup`。也可以在开机时连按设置键，通常是 F2、Del 或 F10。

- id: clean-files-message
  questions:
    - '开机卡在/dev/sda2: clean, files, blocks'
    - 启动停在clean那一行不动
    - 屏幕上只有一行files blocks
    - '/dev/nvme0n1p2: clean是报错吗'
    - 虚拟机开机显示recovering journal和clean后就没动静了
  answer: >-
    “clean, files, blocks”这一行是正常的磁盘检查；如果停在这里，说明桌面没能启动。按 Ctrl+Alt+F3，登录后运行 `df -h /`，常见原因是磁盘满了或显卡驱动损坏。

- id: keyring-prompt
  questions:
    - 为什么总提示解锁登录密钥环
    - 开了自动登录后每次都要解锁密钥环
    - 一开Chrome就弹窗要密码
    - 密钥环密码和登录密码不再匹配
    - 怎么去掉keyring的认证弹窗
    - 您登录计算机时，您的登录密钥环未被解锁
    - 改了登录密码后老弹窗要解锁密钥环
  answer: >-
    开启了自动登录，或密钥环的密码与登录密码不同时，就会出现这个提示。请关闭自动登录，或打开“密码和密钥”，右键“登录”，把它的密码改成与登录密码一致。

- id: virtual-console
  questions:
    - 怎么切换到tty
    - 进纯文本控制台的快捷键
    - 按了Ctrl+Alt+F3怎么回桌面
    - 误按快捷键进了全黑的login界面
    - 虚拟控制台怎么切换
  answer: >-
    按 Ctrl+Alt+F3 进入文本控制台。Ctrl+Alt+F2 通常可回到桌面，Ctrl+Alt+F1 则回到登录界面。

- id: log-out
  questions:
    - 怎么注销当前用户
    - 注销按钮在哪
    - 用命令退出桌面会话
    - 教程说要注销重新登录怎么操作
    - 不关机只退回登录界面
  answer: >-
    打开右上角的菜单，点电源按钮或“关机/注销”，再选“注销”或“切换用户”。在终端里可运行 `gnome-session-quit`。

- id: shutdown-hangs
  questions:
    - 关机时卡住不动
    - A stop job is running
    - 关个机要等好几分钟
    - 点了关机一直停在logo
    - 怎么查关机慢的原因
  answer: >-
    关机时按 Esc，看它在等什么；卡住的服务通常 90 秒后超时。下次开机后，`journalctl -b -1 -e` 会显示最后的日志。

- id: boot-partition-full
  questions:
    - /boot分区满了怎么办
    - 卷boot仅剩很少的磁盘空间
    - 更新提示/boot空间不足
    - boot被塞满导致新内核装不上
    - 怎么给/boot腾出空间
  answer: >-
    运行 `sudo apt autoremove --purge` 删除旧内核。如果 apt 已经无法正常运行，用 `sudo dpkg --purge` 卸载某个旧内核的 `linux-image` 和 `linux-modules` 软件包，绝不要动 `uname -r` 显示的那个，然后运行 `sudo apt -f install`。

- id: boot-wait-network
  questions:
    - 开机等网络要等两分钟
    - A start job is running for Wait for Network to be Configured
    - 启动卡在systemd-networkd-wait-online
    - 服务器有个网口没插线开机就很慢
    - 怎么跳过启动时的网络等待
  answer: >-
    有网络接口已配置但没有连接。打开 `/etc/netplan` 里的配置文件，在该接口下加上 `optional: true`，或删掉该接口的配置。旧版本上，则把它的 `auto` 行从 `/etc/network/interfaces` 里去掉。

- id: blacklist-module
  questions:
    - 怎么禁用某个内核模块
    - 把驱动加入黑名单
    - modprobe.d里的blacklist怎么写
    - 不想让这个模块开机加载
    - 永久屏蔽一个内核驱动
  answer: >-
    把 `blacklist nouveau` 这样的一行写入 `/etc/modprobe.d/blacklist-local.conf`，运行 `sudo update-initramfs -u` 后重启。删掉这一行再重复上述步骤即可撤销。

- id: load-module
  questions:
    - 怎么加载内核模块
    - modprobe用法
    - 让模块开机自动加载
    - 手动把一个驱动模块载入内核
    - 每次重启都得重新modprobe
  answer: >-
    运行 `sudo modprobe name` 加载，`sudo modprobe -r name` 卸载，`lsmod` 列出模块。想每次开机都加载，把模块名加到 `/etc/modules` 里。

- id: uefi-or-bios
  questions:
    - 怎么判断是UEFI还是Legacy启动
    - 查看当前的引导模式
    - 我的系统是EFI方式装的吗
    - 这台机器是不是传统BIOS启动
    - 用命令确认是否为UEFI
  answer: >-
    运行 `ls /sys/firmware/efi`。如果这个目录存在，就是以 UEFI 模式启动的；否则是传统 BIOS。

- id: oh-no-screen
  questions:
    - 糟糕！出错啦，系统出错并无法恢复
    - Oh no! Something has gone wrong
    - 开机白屏让我联系系统管理员
    - 登录时出现一个哭脸电脑
    - 白色界面提示出现问题请注销后重试
  answer: >-
    按 Ctrl+Alt+F3 并登录，用 `sudo dpkg --configure -a` 和 `sudo apt full-upgrade` 完成被中断的更新。如果问题依旧，运行 `gsettings set org.gnome.shell disable-user-extensions true` 后重启。

- id: acpi-errors
  questions:
    - 开机闪过一堆ACPI Error
    - 'ACPI BIOS Error (bug): Could not resolve symbol'
    - ACPI报错要紧吗
    - 启动时显示AE_NOT_FOUND
    - 怎么消除开机的acpi错误
  answer: >-
    如果电脑能正常启动和使用，这些固件警告是无害的。更新 BIOS 有时能消除它们。如果启动卡住，原因通常在别处，比如显卡驱动。

- id: boot-fast-startup
  questions:
    - 怎么关闭Windows快速启动
    - 双系统为什么要关快速启动
    - win11的Fast Startup在哪关
    - 让Windows真正彻底关机
    - powercfg /h off是干什么的
  answer: >-
    在 Windows 里以管理员身份打开命令提示符，运行 `powercfg /h off`（这也会关闭休眠），然后关机。快速启动会让硬盘和某些设备处于半休眠状态。

- id: chroot-live
  questions:
    - 怎么从启动U盘chroot进系统
    - live环境里进入硬盘上的系统
    - chroot前要挂载哪些目录
    - 想在试用模式下对原系统执行命令
    - 救援时chroot的步骤
  answer: >-
    先挂载根分区，例如 `sudo mount /dev/sda2 /mnt`，再运行 `for d in dev proc sys run; do sudo mount --rbind --make-rslave /$d /mnt/$d; done` 和 `sudo chroot /mnt`。进入后，`mount -a` 会挂上引导分区。
