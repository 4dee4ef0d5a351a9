- id: no-sound
  questions:
    - 没有声音
    - 电脑突然不出声了
    - 扬声器不响
    - 看视频听不到声音
    - 装完系统外放没声
  answer: >-
    打开“设置”里的“声音”，选对输出设备并点“测试”。仍然没声就运行 `alsamixer`，按 F6 选声卡，在标着 MM 的声道上按 M 取消静音。

- id: dummy-output
  questions:
    - 声音设置里只有伪输出
    - Dummy Output
    - 识别不到声卡
    - 输出设备显示虚拟输出
    - no soundcards found
  answer: >-
    运行 `aplay -l`。列出了声卡就重启声音服务或重新登录；没有则运行 `sudo apt install firmware-sof-signed linux-modules-extra-$(uname -r)` 后重启，或试试旧内核。

- id: headphones-silent
  questions:
    - 耳机没声音
    - 插了耳机还是外放
    - 检测不到有线耳机
    - 耳机孔没反应
    - 喇叭响但耳机不响
  answer: >-
    插好后在“设置”的“声音”里把输出选为耳机。不行就运行 `alsamixer`，按 F6 选声卡，按 M 取消 Headphone 的静音，并确认 Auto-Mute 已开启。

- id: microphone-not-working
  questions:
    - 麦克风不能用
    - 开会别人听不到我
    - 录不了音
    - 话筒没输入
    - 耳麦说话没声
  answer: >-
    打开“设置”里的“声音”，选对输入设备并调高音量，说话时音量条应该会动。如果会动，就检查应用里的麦克风选择和权限。

- id: wifi-not-working
  questions:
    - WiFi连不上
    - 无线网用不了
    - 搜不到wifi
    - 笔记本无线突然不行了
    - 无线网络故障怎么排查
  answer: >-
    运行 `nmcli device` 看是否识别到网卡，运行 `rfkill list` 看是否被禁用。没有网卡的话，先用网线或手机 USB 共享联网，再查看“附加驱动”。

- id: wifi-connect-terminal
  questions:
    - 命令行怎么连WiFi
    - nmcli连接无线
    - 没有图形界面怎么连无线网
    - 终端里扫描wifi
    - nmtui用法
  answer: >-
    用 `nmcli device wifi list` 列出网络，再运行 `nmcli --ask device wifi connect "MyNetwork"`（换成你的网络名）。`nmtui` 提供同样功能的文本菜单。服务器版默认没有这两个工具，要在 `/etc/netplan/` 里配置无线网络。

- id: no-wifi-adapter
  questions:
    - 未发现WiFi适配器
    - No Wi-Fi Adapter Found
    - 无线网卡驱动怎么装
    - wifi图标不见了
    - 设置里没有无线选项
  answer: >-
    先用网线或手机 USB 共享联网，安装全部更新并查看“附加驱动”。仍然没有的话，`lspci -nnk | grep -iA3 network` 能看到芯片和驱动，`sudo dmesg | grep -i firmware` 能看到缺少的固件。

- id: wifi-drops
  questions:
    - WiFi老是掉线
    - 无线网不稳定
    - 用一会儿就断网要重连
    - wifi时断时续
    - 关闭无线网卡省电
  answer: >-
    试试关闭省电：运行 `nmcli connection modify "MyNetwork" wifi.powersave 2`（MyNetwork 换成 `nmcli connection show` 里的名称）后重新连接（改成 `0` 可恢复）。还掉线就用 `journalctl -b -u NetworkManager` 查看原因。

- id: wifi-show-password
  questions:
    - 怎么查看WiFi密码
    - 忘了已连接的无线密码
    - 保存过的wifi密码在哪
    - 生成wifi二维码
    - 朋友问我无线密码
  answer: >-
    运行 `nmcli device wifi show-password` 显示当前网络的密码和二维码。其他已保存的网络，在 Wi-Fi 设置里打开它的“安全”页查看。

- id: wifi-hotspot
  questions:
    - 怎么开热点
    - 电脑共享网络给手机
    - 把笔记本当无线路由器
    - 创建WiFi热点
    - 有线网转成无线分享出去
  answer: >-
    在“设置”的 Wi-Fi 里选择打开热点，设置名称和密码。无线网卡会断开当前网络，所以需要网线等另一条连接来共享。

- id: bluetooth-pair
  questions:
    - 怎么连蓝牙耳机
    - 蓝牙配对
    - 添加蓝牙鼠标
    - AirPods能连吗
    - 想用蓝牙音箱
  answer: >-
    让设备进入配对模式，打开“设置”里的“蓝牙”，在列表中点它。耳机还要在“声音”里选为输出设备。

- id: bluetooth-not-working
  questions:
    - 蓝牙打不开
    - 找不到蓝牙适配器
    - 蓝牙开关是灰的
    - No default controller available
    - 蓝牙突然不能用了
  answer: >-
    运行 `sudo rfkill unblock bluetooth` 和 `sudo systemctl restart bluetooth`。仍然没有适配器，就彻底关机再开机，并用 `sudo dmesg | grep -i bluetooth` 查看固件错误。
