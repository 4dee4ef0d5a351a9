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

- id: sound-output-device
  questions:
    - 怎么切换声音输出设备
    - 想让声音从音箱出而不是耳机
    - 设置默认音频输出
    - 命令行切换扬声器
    - 声音跑到别的设备上去了
  answer: >-
    打开“设置”里的“声音”，在“输出设备”里选择。在终端里则安装 `pulseaudio-utils`，用 `pactl list short sinks` 列出输出设备，再用 `pactl set-default-sink NAME` 选定。

- id: hdmi-sound
  questions:
    - HDMI没有声音
    - 接电视有画面没声音
    - 显示器自带的喇叭不响
    - 输出设备里没有HDMI
    - DP线连显示器不出声
  answer: >-
    在“设置”的“声音”里把输出选为 HDMI 或 DisplayPort。如果没有列出，运行 `sudo apt install pavucontrol`，在它的“配置”页选一个 HDMI 配置。

- id: volume-too-low
  questions:
    - 声音太小怎么办
    - 音量开到最大还是很轻
    - 怎么让音量超过100%
    - 外放比Windows下小很多
    - 音量过度放大在哪开
  answer: >-
    在“设置”的“声音”里开启“过度放大”（Over-Amplification），音量即可超过 100%，但可能失真。也请在 `alsamixer` 里确认 Master、PCM 和 Speaker 都已调高。

- id: crackling-audio
  questions:
    - 声音有杂音和爆音
    - 喇叭噼里啪啦响
    - 一开始播放就啪的一声
    - 听歌老是破音
    - 声音停下时音箱会噗一下
  answer: >-
    把音量降到 100% 以下并重启声音服务。如果声音开始或停止时有爆音，把 `options snd_hda_intel power_save=0` 写入 `/etc/modprobe.d/audio.conf` 后重启；删除该文件即可撤销。

- id: wifi-slow
  questions:
    - WiFi网速很慢
    - 无线速度比Windows下慢
    - 手机很快电脑连同一个wifi却很慢
    - 无线下载只有几百K
    - 怎么提高无线网速
  answer: >-
    运行 `nmcli device wifi list` 查看信号和信道。靠近路由器，使用它的 5 GHz 网络，并安装更新以获得较新的驱动；关闭 WiFi 省电也可能有帮助。

- id: wifi-no-internet
  questions:
    - WiFi已连接但上不了网
    - 无线图标上有个问号
    - 连上wifi却没有网络
    - 无线信号满格就是不通外网
    - 连着热点但无法访问互联网
  answer: >-
    运行 `ping -c 3 1.1.1.1`（国内可换成 223.5.5.5）。如果有回应，就是 DNS 的问题，请检查 `resolvectl status`。如果没有，关闭 VPN，看看是否需要网页登录，并重启路由器。

- id: network-activation-failed
  questions:
    - 网络连接激活失败
    - Activation of network connection failed
    - 顶部老弹出连接失败的通知
    - 有线一直显示正在连接然后激活失败
    - 插上手机就提示激活网络连接失败
  answer: >-
    某个连接没能通过认证或获取地址；`nmcli device` 会显示是哪个在反复尝试。如果是 WiFi，忘记该网络后重新加入。如果是网线，检查网线和路由器。如果是不用来上网的手机或扩展坞，在它的网络设置里取消“自动连接”。

- id: wifi-enterprise
  questions:
    - 怎么连接eduroam
    - 学校的802.1X无线怎么连
    - 公司WiFi要用户名和密码
    - WPA2企业级网络怎么设置
    - 连校园WiFi时PEAP和CA证书怎么填
  answer: >-
    选择该网络，填入 IT 部门提供的设置，通常是 PEAP 加 MSCHAPv2、CA 证书、域名和完整的用户名。eduroam 可以用 cat.eduroam.org 的安装程序自动填好。

- id: usb-tethering
  questions:
    - 怎么用手机USB给电脑共享网络
    - 用数据线让Ubuntu上网
    - 没有网卡想先借手机的网
    - iPhone插线共享流量给电脑
    - USB网络共享要装驱动吗
  answer: >-
    插上手机，在它的热点设置里开启“USB 网络共享”（iPhone 上是“个人热点”）。Ubuntu 会把它当作有线连接，无需安装任何东西。

- id: bluetooth-wont-connect
  questions:
    - 蓝牙已配对但连不上
    - 蓝牙耳机一连就断
    - 以前配过的蓝牙鼠标连不回去了
    - 切换双系统后蓝牙设备连不上
    - 蓝牙设备的连接开关点了又弹回去
  answer: >-
    在“设置”的“蓝牙”里移除该设备，让它与其他手机和电脑断开后重新配对。双系统下，在一个系统里配对会替换掉另一个系统的密钥，所以必须重新配对。

- id: bluetooth-audio-quality
  questions:
    - 蓝牙耳机音质很差
    - 蓝牙耳机听歌像打电话
    - 怎么切换到A2DP
    - 一开麦蓝牙耳机声音就变糊
    - 蓝牙耳机能同时高音质和用麦克风吗
  answer: >-
    想要好音质，在“设置”的“声音”里为耳机选择“高保真回放（A2DP）”，但 A2DP 不带麦克风。耳机的麦克风只能在音质较低的耳麦模式下使用，想两者兼得请另用一个麦克风。
