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

- id: ram-modules
  questions:
    - 怎么查看内存条的型号和频率
    - 我的内存是DDR4还是DDR5
    - 还有几个空的内存插槽
    - 主板最大支持多少内存
    - 想加内存条先看看现在插的是啥
  answer: >-
    运行 `sudo dmidecode -t memory`。它会显示每个插槽及其内存条的容量、类型和速度，以及主板报告的最大容量。

- id: computer-model
  questions:
    - 怎么查看电脑型号和序列号
    - 查主板型号
    - 服务器的SN怎么看
    - 用命令查BIOS版本
    - 报修要提供机器的序列号
  answer: >-
    运行 `sudo dmidecode -t system` 查看型号和序列号。用 `-t baseboard` 查主板，用 `-t bios` 查固件版本。

- id: list-usb
  questions:
    - 怎么列出USB设备
    - lsusb用法
    - 查USB设备的VID和PID
    - 看看跑的是USB2.0还是3.0
    - 电脑上都插了哪些usb设备
  answer: >-
    运行 `lsusb` 查看名称和 ID。`lsusb -t` 还会显示每个设备的驱动和速度，480M 是 USB 2，5000M 及以上是 USB 3。

- id: printer-not-printing
  questions:
    - 打印机不打印
    - 点了打印没反应
    - 打印任务一直在排队
    - 打印机显示已暂停
    - 打印机加上了就是不出纸
  answer: >-
    运行 `lpstat -t` 查看状态，如果已被停用就运行 `sudo cupsenable NAME`。还不行的话，运行 `sudo systemctl restart cups`，再到“设置”里移除打印机并重新添加。

- id: hp-printer
  questions:
    - 惠普打印机怎么安装
    - HP打印机驱动
    - hplip怎么用
    - 打印机提示需要hp-plugin
    - LaserJet在Ubuntu上怎么配置
  answer: >-
    先试试“设置”里的“打印机”。如果需要驱动，运行 `sudo apt install hplip hplip-gui` 和 `hp-setup`；有些型号还需要 `hp-plugin`。

- id: scan-document
  questions:
    - 怎么扫描文件
    - 扫描仪用什么软件
    - 把纸质材料扫成PDF
    - 装simple-scan
    - 想用一体机扫个证件
  answer: >-
    打开“文档扫描仪”，点“扫描”，再保存为 PDF 或图片。如果没有安装，运行 `sudo apt install simple-scan`。

- id: android-files
  questions:
    - 怎么从安卓手机拷文件
    - 手机插上电脑只充电
    - 用数据线导出手机里的照片
    - 文件管理器里看不到小米手机
    - Android手机通过USB传文件
  answer: >-
    插上手机并解锁，点它的 USB 通知，选择“传输文件”，它就会出现在“文件”里。如果没有通知，换根线试试，有些线只能充电。

- id: battery-status
  questions:
    - 怎么查看电池健康度
    - 笔记本电池损耗多少了
    - 命令行看剩余电量
    - upower用法
    - 电池容量还剩出厂的几成
  answer: >-
    运行 `upower -d` 并找到电池。“percentage”是当前电量，“capacity”是它与全新时相比还能存多少电。

- id: power-mode
  questions:
    - 怎么开启性能模式
    - 电源模式在哪切换
    - 想让笔记本跑高性能
    - powerprofilesctl用法
    - 从节能模式改回平衡
  answer: >-
    在“设置”的“电源”里选择电源模式，或运行 `powerprofilesctl set performance`。`powerprofilesctl list` 显示你的硬件有哪些模式；默认是 `balanced`。

- id: hibernate
  questions:
    - 怎么启用休眠到硬盘
    - 只有挂起没有hibernate
    - 想断电后还能恢复之前的工作状态
    - systemctl hibernate用不了
    - 用swap文件休眠要怎么配置
  answer: >-
    测试前请保存工作，恢复失败会丢失未保存的内容。你需要关闭安全启动、有与内存差不多大的交换空间，并加上 `resume=UUID=...` 内核参数（交换文件还要加 `resume_offset`）。然后试试 `sudo systemctl hibernate`。

- id: fan-loud
  questions:
    - 风扇一直狂转
    - 装了Ubuntu后风扇特别吵
    - 啥也没干风扇就满速
    - 笔记本风扇噪音比Windows下大
    - 风扇为什么停不下来
  answer: >-
    用 `top` 查看有没有繁忙的程序，用 `sensors` 查看温度。独立显卡一直开着是常见原因，请安装它的驱动并使用 on-demand 模式。然后再看看 BIOS 里的风扇设置。

- id: stress-test
  questions:
    - 怎么给CPU做压力测试
    - Linux下用什么烤机
    - stress-ng用法
    - 想让所有核心满载测散热
    - 测试处理器满负荷稳不稳定
  answer: >-
    运行 `sudo apt install stress-ng`，再运行 `stress-ng --cpu 0 --timeout 60s`，让每个核心满载一分钟。用 `sensors` 观察温度。

- id: serial-permission
  questions:
    - /dev/ttyUSB0权限不够
    - 串口没有权限打开
    - 'could not open port /dev/ttyACM0: Permission denied'
    - 每次插串口都要chmod 777
    - 普通用户怎么获得串口权限
  answer: >-
    运行 `sudo usermod -aG dialout $USER`，然后注销并重新登录。插上设备后，`sudo dmesg | tail` 会显示端口名。

- id: printer-driver
  questions:
    - 打印机驱动去哪找
    - 添加打印机时没有我的型号
    - 老打印机有Linux驱动吗
    - 免驱打印是什么
    - 打印机需要另外装驱动吗
  answer: >-
    支持 AirPrint 或 IPP Everywhere 的打印机不需要驱动，选 driverless（免驱）那一项即可。较老的机型运行 `sudo apt install printer-driver-all`，或从厂商网站下载 `.deb`。
