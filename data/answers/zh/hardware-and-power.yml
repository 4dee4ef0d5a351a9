- id: hardware-overview
  questions:
    - 怎么查看电脑配置
    - 查硬件信息
    - 有没有设备管理器
    - 这台服务器什么配置
    - 列出所有硬件
  answer: >-
    运行 `sudo lshw -short` 看完整列表，或在“设置”的“关于”里看概要。`inxi -Fz`（软件包 `inxi`）生成的报告适合发给别人。

- id: cpu-model
  questions:
    - 怎么查看CPU型号
    - 几核几线程
    - 系统是32位还是64位
    - 查处理器信息
    - 机器是x86还是arm
  answer: >-
    运行 `lscpu`，会显示型号、核心数和架构；x86_64 表示 64 位。

- id: additional-drivers
  questions:
    - Ubuntu怎么装驱动
    - 附加驱动在哪
    - 更新驱动
    - 有没有驱动精灵
    - 装完系统要手动打驱动吗
  answer: >-
    大多数驱动已内置，并随系统更新。其余的打开“附加驱动”安装，或先运行 `ubuntu-drivers devices` 再运行 `sudo ubuntu-drivers install`。

- id: usb-not-detected
  questions:
    - U盘插上没反应
    - USB设备不识别
    - 移动硬盘读不出来
    - device descriptor read/64, error -71
    - usb口好像失灵了
  answer: >-
    运行 `sudo dmesg -w` 后插入设备。没有新输出或出现 descriptor 错误，多半是线缆、接口或供电的问题，请换一个再试，不要经过集线器。

- id: add-printer
  questions:
    - 怎么添加打印机
    - 连网络打印机
    - 找不到打印机
    - 想打印东西怎么设置
    - 按IP连接公司的打印机
  answer: >-
    大多数打印机插上或处于同一网络就会自动出现。否则打开“设置”里的“打印机”，点“添加打印机”，选择它或输入 IP 地址。

- id: webcam-not-working
  questions:
    - 摄像头打不开
    - 找不到摄像头
    - 视频会议没画面
    - 相机一片黑
    - 没有/dev/video0
  answer: >-
    先检查镜头挡片或摄像头开关键，再运行 `ls /dev/video*`。有设备就关掉其他占用它的应用并检查权限；没有就用 `lsusb` 看是否识别到，并确认 BIOS 里没有禁用它。

- id: battery-life
  questions:
    - 笔记本耗电太快
    - 怎么省电
    - 续航比Windows差
    - 电池不经用
    - 查哪个程序费电
  answer: >-
    在“设置”的“电源”里选节电模式并调低亮度；NVIDIA 笔记本使用 on-demand 模式。`sudo powertop`（软件包 `powertop`）能看出什么在耗电。也可以用 TLP，但它与自带的电源模式冲突。

- id: disable-suspend
  questions:
    - 怎么禁止自动休眠
    - 关闭自动挂起
    - 电脑放一会儿就睡眠了
    - 让机器永不待机
    - 服务器老是自己睡过去
  answer: >-
    打开“设置”里的“电源”，关闭“自动挂起”。要彻底禁止睡眠，运行 `sudo systemctl mask sleep.target suspend.target`；换成 `unmask` 可恢复。

- id: lid-close
  questions:
    - 合盖不休眠怎么设置
    - 笔记本盖上盖子继续运行
    - 一合盖就断网
    - 修改合盖动作
    - 合上笔记本只用外接屏
  answer: >-
    把 `HandleLidSwitch=ignore` 写入 `/etc/systemd/logind.conf`（去掉行首的 `#`）后重启。改回 `suspend` 即可恢复。不要把运行中的笔记本放进包里。

- id: wake-fails
  questions:
    - 睡眠后唤醒不了
    - 挂起后黑屏
    - 待机睡死
    - 开盖屏幕不亮
    - 休眠醒来只能强制重启
  answer: >-
    试试 Ctrl+Alt+F1 调出登录界面。如果只能重启，之后查看 `journalctl -b -1 -e`。多半是显卡驱动的问题，请更新驱动、内核和 BIOS。

- id: cpu-temperature
  questions:
    - 怎么查看CPU温度
    - 温度监控
    - 看风扇转速
    - sensors用法
    - 电脑烫想知道多少度
  answer: >-
    运行 `sudo apt install lm-sensors`，再运行 `sensors`，或用 `watch sensors` 持续查看。

- id: system-frozen
  questions:
    - 系统死机了
    - 整个桌面卡住不动
    - 鼠标键盘全没反应
    - 电脑卡死怎么安全重启
    - 画面定住了只能按电源吗
  answer: >-
    强制重启会丢失未保存的内容，所以先试 Ctrl+Alt+F3 登录并结束卡住的程序。不行就按住 Alt+Print Screen，慢慢依次按 S、U、B，写完磁盘缓存后重启。长按电源键是最后的办法。

- id: system-slow
  questions:
    - 系统很卡
    - 电脑越用越慢
    - Ubuntu怎么提速
    - 干什么都一顿一顿的
    - 打开软件要等半天
  answer: >-
    打开“系统监视器”或运行 `top`，看什么在占用处理器和内存，并用 `df -h` 看磁盘是否已满，也检查一下显卡驱动。老电脑换固态硬盘、加内存或改用 Xubuntu 最有效。

- id: enable-suspend
  questions:
    - 怎么恢复休眠功能
    - 禁用睡眠后想重新开启
    - suspend.target被mask了
    - 重新启用自动挂起
    - 让电脑重新能睡眠
  answer: >-
    运行 `sudo systemctl unmask sleep.target suspend.target hibernate.target hybrid-sleep.target`，再在“设置”的“电源”里打开“自动挂起”。用 `systemctl suspend` 测试。
