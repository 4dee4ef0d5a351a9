- id: usb-in-vm
  questions:
    - 虚拟机里怎么使用USB设备
    - VirtualBox识别不到U盘
    - vbox的USB设备列表是空的
    - 把USB设备直通给虚拟机
    - virt-manager怎么重定向usb
  answer: >-
    VirtualBox 请运行 `sudo usermod -aG vboxusers $USER`，重新登录，启用 USB 控制器，再在“设备”的“USB”里选择该设备。virt-manager 里用“重定向 USB 设备”。

- id: serial-port-name
  questions:
    - 怎么查看串口号
    - COM1在Linux里叫什么
    - USB转串口对应哪个设备文件
    - 开发板插上后是哪个tty
    - ttyUSB0和ttyACM0是什么
  answer: >-
    COM1 是 `/dev/ttyS0`，USB 转换器是 `/dev/ttyUSB0` 或 `/dev/ttyACM0`。插上后运行 `sudo dmesg | grep tty` 查看；你需要在 `dialout` 组里才能使用它。

- id: serial-terminal
  questions:
    - 串口调试工具用什么
    - 怎么通过串口连接开发板
    - picocom用法
    - 用console线连交换机
    - Ubuntu有没有串口助手
  answer: >-
    安装 `picocom`，运行 `picocom -b 9600 /dev/ttyUSB0`，波特率换成设备的；按 Ctrl+A 再按 Ctrl+X 退出。`minicom` 和 `gtkterm` 也可以。你的账户必须在 `dialout` 组里。

- id: android-adb
  questions:
    - adb识别不到手机
    - adb devices列表是空的
    - 怎么安装adb和fastboot
    - adb提示no permissions
    - 安卓真机调试连不上
  answer: >-
    安装 `adb`、`fastboot` 和带有 udev 规则的 `android-sdk-platform-tools-common`。开启 USB 调试，重新插上手机，在手机上确认提示，再运行 `adb devices`。

- id: serial-brltty
  questions:
    - ttyUSB0刚出现就消失
    - CH340插上后没有ttyUSB0
    - brltty占用了串口
    - 22.04的USB转串口一插就断开
    - ch341-uart converter now disconnected from ttyUSB0
  answer: >-
    盲文服务 `brltty` 会抢占某些 USB 转串口设备，22.04 上尤其常见。除非你使用盲文显示器，否则运行 `sudo apt remove brltty`，再重新插上设备。
