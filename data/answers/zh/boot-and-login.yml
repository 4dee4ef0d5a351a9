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
