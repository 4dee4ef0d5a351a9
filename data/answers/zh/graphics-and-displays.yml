- id: nvidia-install
  questions:
    - 怎么安装NVIDIA驱动
    - 显卡驱动装不上
    - N卡驱动装哪个版本
    - 英伟达驱动安装失败
    - 新买的RTX显卡怎么打驱动
    - 显卡驱动怎么装
  answer: >-
    运行 `sudo ubuntu-drivers install`，或在“附加驱动”里选标有 tested 的驱动，然后重启，用 `nvidia-smi` 检查。不要用 NVIDIA 的 `.run` 安装包，系统更新后它容易失效。

- id: nvidia-remove
  questions:
    - 怎么卸载NVIDIA驱动
    - 把显卡驱动删干净
    - 换回nouveau
    - N卡驱动装错了想卸掉
    - 清除英伟达驱动残留
  answer: >-
    在“附加驱动”里选择 Nouveau 并重启。也可以在终端运行 `sudo apt purge '^nvidia-.*' '^libnvidia-.*' '^linux-modules-nvidia-.*'`，确认前先看清要卸载的列表。

- id: nvidia-black-screen
  questions:
    - 装完显卡驱动黑屏
    - NVIDIA驱动更新后进不了桌面
    - 换了N卡驱动重启就没画面
    - 英伟达驱动把图形界面搞坏了
    - 装驱动后卡在开机界面
  answer: >-
    按 Ctrl+Alt+F3，或进入恢复模式并联网，运行 `sudo apt purge '^nvidia-.*'` 和 `sudo ubuntu-drivers install`，然后重启。如果建过 `/etc/X11/xorg.conf`，也把它改名。

- id: nvidia-smi-failed
  questions:
    - nvidia-smi报错
    - NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver
    - 重启后显卡驱动掉了
    - 内核更新后N卡不能用
    - 驱动装了但没加载
  answer: >-
    运行 `sudo modprobe nvidia` 查看原因。“Key was rejected”表示被安全启动拦下，请运行 `sudo mokutil --import /var/lib/shim-signed/mok/MOK.der`，设一个密码，重启后选 Enroll MOK 并输入该密码。“not found”表示当前内核没有对应模块，请安装更新，运行 `sudo ubuntu-drivers install` 后重启。

- id: nvidia-mismatch
  questions:
    - 显卡驱动和库版本不匹配
    - "Failed to initialize NVML: Driver/library version mismatch"
    - NVML初始化失败
    - nvidia-smi提示版本不一致
    - 自动更新后GPU报mismatch
  answer: >-
    重启即可：驱动已更新，但旧模块还在运行。如果仍然报错，卸载版本混杂的 NVIDIA 软件包，再运行 `sudo ubuntu-drivers install`。

- id: cuda-install
  questions:
    - 怎么安装CUDA
    - "nvcc: command not found"
    - 配深度学习环境
    - PyTorch用GPU要装什么
    - 查看cuda版本
  answer: >-
    先装好 NVIDIA 驱动，再运行 `sudo apt install nvidia-cuda-toolkit`，用 `nvcc --version` 检查。更新的版本在 NVIDIA 自己的软件源里。用 pip 装的 PyTorch 只需要驱动。

- id: identify-gpu
  questions:
    - 怎么查看显卡型号
    - 我的电脑是什么显卡
    - 有没有独显
    - 现在用的是哪个显卡驱动
    - 查GPU信息
  answer: >-
    运行 `lspci -k | grep -EA3 'VGA|3D|Display'`，会显示每块显卡及其正在使用的内核驱动。

- id: gpu-usage
  questions:
    - 怎么查看显存占用
    - GPU使用率
    - 谁在用显卡
    - 实时监控显卡
    - 看显卡温度和负载
  answer: >-
    NVIDIA 显卡运行 `nvidia-smi`。软件源里的 `nvtop` 和 `radeontop` 可以实时监控，Intel 显卡用 `sudo intel_gpu_top`（软件包 `intel-gpu-tools`）。

- id: change-resolution
  questions:
    - 怎么改分辨率
    - 屏幕分辨率不对
    - 调成1920x1080
    - xrandr用法
    - 画面被拉伸了
  answer: >-
    打开“设置”里的“显示器”，选好分辨率后点“应用”。Xorg 下也可以运行 `xrandr --output HDMI-1 --mode 1920x1080`，接口名以 `xrandr` 列出的为准。

- id: display-scaling
  questions:
    - 高分屏字太小
    - 怎么设置150%缩放
    - 4K屏图标小得看不清
    - 开启分数缩放
    - 缩放后软件发虚
  answer: >-
    打开“设置”里的“显示器”选择缩放；125% 或 150% 需要开启分数缩放。如果有应用变模糊，就保持 100%，改用辅助功能里的大号文本。

- id: dual-monitors
  questions:
    - 怎么设置双屏
    - 扩展显示器
    - 两个屏幕左右反了
    - 切换主屏
    - 接投影仪复制屏幕
  answer: >-
    接好后打开“设置”里的“显示器”，选择拼接或镜像，拖动屏幕调整位置并指定主显示器。Super+P 可快速切换模式。

- id: monitor-not-detected
  questions:
    - 外接显示器没反应
    - HDMI无信号
    - 检测不到第二块屏幕
    - 副屏不亮
    - 笔记本插上显示器不识别
  answer: >-
    先检查线缆和显示器的输入源，再看“设置”里的“显示器”。带 NVIDIA 显卡的笔记本往往需要专有驱动，请用 `nvidia-smi` 和“附加驱动”检查。

- id: brightness-broken
  questions:
    - 屏幕亮度调不了
    - 亮度键没用
    - 没有亮度滑块
    - 笔记本一直是最亮
    - 背光无法调节
  answer: >-
    先检查显卡驱动。再在 GRUB 里按 `e`，把 `acpi_backlight=native`（或 `video`）加到 `quiet splash` 后面试一次；有效就把它加到 `/etc/default/grub` 里的 `quiet splash` 后面，并运行 `sudo update-grub`。

- id: switch-to-xorg
  questions:
    - 怎么切换到Xorg
    - 禁用Wayland
    - 换回x11
    - 软件提示不支持wayland
    - 登录时怎么选X11会话
  answer: >-
    注销后点你的用户名，再点右下角的齿轮，选 Ubuntu on Xorg。要对所有用户关闭 Wayland，把 `WaylandEnable=false` 写入 `/etc/gdm3/custom.conf` 后重启。

- id: vm-small-screen
  questions:
    - 虚拟机里Ubuntu不能全屏
    - 装VMware Tools
    - 虚拟机和主机不能复制粘贴
    - VirtualBox增强功能怎么装
    - 虚拟机窗口太小
  answer: >-
    在虚拟机里，VirtualBox 运行 `sudo apt install virtualbox-guest-x11`，VMware 运行 `sudo apt install open-vm-tools-desktop`，然后重启。再到虚拟机菜单里开启自动调整大小和共享剪贴板。

- id: screenshot
  questions:
    - 怎么截图
    - 截屏快捷键
    - 截图保存在哪
    - 只想截一部分屏幕
    - 有自带的截图工具吗
  answer: >-
    按 Print Screen 键，选择区域、窗口或全屏。图片会复制到剪贴板并保存在 `~/Pictures/Screenshots`（中文系统在“图片”文件夹下）。

- id: record-screen
  questions:
    - 怎么录屏
    - 屏幕录制快捷键
    - 想把操作录成视频
    - 自带录屏没声音
    - 录屏软件推荐
  answer: >-
    按 Ctrl+Alt+Shift+R，选好区域后点红色按钮，在顶栏停止。视频保存在 `~/Videos/Screencasts`（中文系统在“视频”文件夹下），没有声音；要录声音请用 OBS Studio。

- id: remote-desktop-host
  questions:
    - 怎么开启远程桌面
    - Windows远程控制Ubuntu
    - 想从另一台电脑操作这台的桌面
    - RDP怎么连Ubuntu
    - 桌面共享在哪设置
  answer: >-
    在“设置”里开启“远程桌面”（22.04 在“共享”下，24.04 在“系统”下），允许远程控制并设置密码。用任意 RDP 客户端连接；从外网连接请走 VPN 或 SSH 隧道。

- id: nvidia-check
  questions:
    - 怎么确认NVIDIA驱动装好了
    - 显卡驱动安装成功了吗
    - 验证N卡驱动是否生效
    - 找不到nvidia-smi命令
    - 检查英伟达驱动是否正常
  answer: >-
    重启后运行 `nvidia-smi`，出现带显卡型号和驱动版本的表格就说明正常。如果找不到该命令，运行 `sudo ubuntu-drivers install` 后重启，不要只装终端提示的 `nvidia-utils` 包。

- id: nvidia-no-devices
  questions:
    - nvidia-smi显示No devices were found
    - 驱动加载了但nvidia-smi找不到设备
    - RTX 5090装完驱动识别不到卡
    - 50系显卡要用open版驱动吗
    - dmesg里报RmInitAdapter failed
  answer: >-
    驱动已加载，但没能启动显卡；`sudo dmesg | grep NVRM` 会说明原因。RTX 50 系列需要 570 或更高版本、名字以 `-open` 结尾的驱动，可在“附加驱动”里安装。否则请检查显卡的供电线。

- id: nvidia-key-rejected
  questions:
    - 安全启动拦住了NVIDIA驱动
    - 'could not insert ''nvidia'': Key was rejected by service'
    - 不关Secure Boot怎么用N卡驱动
    - 英伟达驱动的签名密钥怎么注册
    - 显卡驱动模块签名不被信任
  answer: >-
    驱动的签名密钥还没有注册。运行 `sudo mokutil --import /var/lib/shim-signed/mok/MOK.der`，设一个一次性密码后重启。在蓝色界面依次选 Enroll MOK、Continue、Yes，再输入该密码。如果没有那个文件，`sudo ubuntu-drivers install` 会安装 Ubuntu 已签名的模块。

- id: hybrid-graphics
  questions:
    - 怎么切换核显和独显
    - 双显卡笔记本只想用N卡
    - prime-select用法
    - 想切到集显省点电
    - 查看当前的显卡模式
  answer: >-
    装好 NVIDIA 驱动后，运行 `sudo prime-select on-demand`（或 `nvidia`、`intel`）并重启。`prime-select query` 显示当前模式。

- id: amd-driver
  questions:
    - 怎么安装AMD显卡驱动
    - A卡需要装驱动吗
    - 附加驱动里没有Radeon的驱动
    - amdgpu是系统自带的吗
    - 锐龙核显要另外打驱动吗
  answer: >-
    通常什么都不用装：`amdgpu` 或 `radeon` 驱动以及 Mesa 已随 Ubuntu 提供，fglrx 已停止维护。保持系统更新，很新的显卡请使用 HWE 内核。

- id: resolution-missing
  questions:
    - 分辨率只有1024x768改不了
    - 设置里没有1920x1080这个选项
    - 屏幕卡在低分辨率
    - 分辨率列表里只有一项
    - 显示器的最佳分辨率选不到
  answer: >-
    这通常是显卡驱动没有加载，请先查看“附加驱动”，再看看 `/proc/cmdline` 里有没有 `nomodeset`。如果 `xrandr` 里仍没有该模式，用 `cvt` 和 `xrandr --newmode` 添加。是什么显卡？

- id: refresh-rate
  questions:
    - 怎么修改屏幕刷新率
    - 144Hz显示器只有60Hz
    - 高刷在哪开
    - 设置里没有165赫兹
    - 外接屏刷新率上不去
  answer: >-
    打开“设置”里的“显示器”，选中显示器后选择刷新率。如果没有高刷新率选项，请换用 DisplayPort 线并检查显卡驱动。

- id: rotate-screen
  questions:
    - 怎么旋转屏幕
    - 显示器想竖着用
    - 画面倒过来了
    - 关闭屏幕自动旋转
    - 副屏设置成竖屏
  answer: >-
    打开“设置”里的“显示器”，修改“方向”。在翻转笔记本上，可从右上角菜单锁定自动旋转。

- id: night-light
  questions:
    - 怎么开启夜灯
    - 有护眼模式吗
    - 想减少屏幕蓝光
    - 晚上让屏幕色调变暖
    - 调整屏幕色温
  answer: >-
    打开“设置”里的“显示器”，进入“夜灯”。可以在那里开关它，并设置时间和色温。

- id: screen-flicker
  questions:
    - 屏幕闪烁怎么办
    - 笔记本画面一闪一闪的
    - 显示器时不时闪一下
    - 装了Ubuntu后老闪屏
    - Intel核显闪屏怎么关PSR
  answer: >-
    试试换线或换刷新率、在显示器菜单里关闭 FreeSync，以及换另一种会话（Wayland 或 Xorg）。在 Intel 笔记本上，内核参数 `i915.enable_psr=0` 往往有效。如果在 BIOS 界面里也闪，就是硬件故障。

- id: wayland-or-x11
  questions:
    - 怎么看用的是Wayland还是X11
    - Wayland是什么
    - wayland和xorg有什么区别
    - 查看当前的图形会话类型
    - 我现在是不是x11
  answer: >-
    运行 `echo $XDG_SESSION_TYPE`。Wayland 是较新的显示系统，在大多数硬件上是默认的；X11（Xorg）是较旧的，一些屏幕共享和自动化工具需要它。

- id: cannot-open-display
  questions:
    - 图形程序提示无法打开显示
    - 'Error: cannot open display'
    - cannot connect to X server
    - ssh上去运行带界面的程序报display错误
    - no display name and no $DISPLAY environment variable
  answer: >-
    程序连不上桌面会话。请在桌面上的终端里用你自己的用户启动它，不要加 `sudo`；通过 SSH 时用 `ssh -X` 连接。

- id: screenshot-annotate
  questions:
    - 截图怎么加箭头和文字
    - 有没有Snipaste那样能标注的截图工具
    - 怎么安装Flameshot
    - 截图想打马赛克
    - 火焰截图怎么用
  answer: >-
    运行 `sudo apt install flameshot`，再运行 `flameshot gui`。它可以截取一块区域，并在保存前添加箭头、文字和模糊。如果在 Wayland 下截不了图，请使用 Xorg 会话。

- id: obs-studio
  questions:
    - 怎么安装OBS
    - Ubuntu上用什么直播推流
    - OBS怎么添加屏幕采集
    - obs studio有Linux版吗
    - 想用OBS录网课
  answer: >-
    运行 `sudo apt install obs-studio`。添加一个“屏幕采集”来源（Wayland 下选 PipeWire 那个），再点“开始录制”或“开始直播”。

- id: screen-share-black
  questions:
    - 共享屏幕时黑屏
    - 开会共享桌面别人只能看到鼠标
    - 飞书共享屏幕是黑的
    - 钉钉会议分享不了屏幕
    - 视频会议里对方看不到我的桌面
  answer: >-
    这个应用多半不支持 Wayland。请更新它，或在浏览器里用它的网页版；否则注销，在登录界面的齿轮菜单里选 Ubuntu on Xorg。

- id: remote-desktop-client
  questions:
    - Ubuntu怎么远程连接Windows桌面
    - Linux上有mstsc吗
    - Remmina怎么用
    - RDP和VNC客户端推荐
    - 想从Ubuntu控制公司的Windows电脑
  answer: >-
    用 Remmina：运行 `sudo apt install remmina`，选择 RDP 或 VNC，再输入对方电脑的地址。对方必须已开启远程桌面。

- id: xrdp
  questions:
    - 怎么安装xrdp
    - xrdp配置步骤
    - 想用xrdp登录Ubuntu
    - 24.04还需要装xrdp吗
    - 给服务器搭个xrdp服务
  answer: >-
    运行 `sudo apt install xrdp`，再用 RDP 客户端连接。请先注销本地桌面，否则会黑屏。24.04 上，“设置”里自带的“远程登录”有同样的作用。

- id: nvidia-run-file
  questions:
    - NVIDIA的.run驱动怎么安装
    - 英伟达官网下载的驱动怎么用
    - You appear to be running an X server
    - 用runfile手动装显卡驱动
    - run文件装的N卡驱动怎么卸载
  answer: >-
    建议优先用 `sudo ubuntu-drivers install`，它不会因内核更新而失效。如果必须用这个文件，先保存工作，按 Ctrl+Alt+F3，运行 `sudo systemctl stop display-manager`，再运行 `sudo sh NVIDIA-Linux-*.run`。`sudo nvidia-uninstall` 可将其卸载。

- id: nouveau-disable
  questions:
    - 怎么禁用nouveau
    - The Nouveau kernel driver is currently in use
    - 把nouveau加入黑名单
    - 装N卡驱动前要先关开源驱动吗
    - blacklist-nouveau.conf怎么写
  answer: >-
    Ubuntu 的 NVIDIA 软件包会替你完成。手动操作的话，把 `blacklist nouveau` 和 `options nouveau modeset=0` 分两行写入 `/etc/modprobe.d/blacklist-nouveau.conf`，运行 `sudo update-initramfs -u` 后重启。

- id: remote-desktop-blank
  questions:
    - 远程桌面连上后黑屏
    - xrdp登录后一片黑
    - VNC连上只有灰屏
    - 不接显示器远程就没画面
    - RDP能连上但看不到桌面
  answer: >-
    用 xrdp 时先注销本地桌面，因为同一用户不能两边同时登录。用自带的桌面共享时，屏幕必须已解锁且接有显示器。如果 xrdp 或 VNC 仍然没有画面，安装 `xfce4`，把 `startxfce4` 写入 `~/.xsession`，VNC 则写入 `~/.vnc/xstartup`。

- id: vulkan
  questions:
    - 怎么安装Vulkan
    - 游戏提示不支持vulkan
    - 检查Vulkan能不能用
    - 找不到命令vulkaninfo
    - N卡的vulkan驱动在哪装
  answer: >-
    运行 `sudo apt install mesa-vulkan-drivers vulkan-tools`，再用 `vulkaninfo --summary` 检查。NVIDIA 显卡的 Vulkan 随专有驱动提供。
