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
    - NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver
    - nvidia-smi报错
    - 重启后显卡驱动掉了
    - 内核更新后N卡不能用
    - 驱动装了但没加载
  answer: >-
    运行 `sudo modprobe nvidia` 查看原因。“Key was rejected”表示被安全启动拦下，请运行 `sudo mokutil --import /var/lib/shim-signed/mok/MOK.der`，设一个密码，重启后选 Enroll MOK 并输入该密码。“not found”表示当前内核没有对应模块，请安装更新，运行 `sudo ubuntu-drivers install` 后重启。

- id: nvidia-mismatch
  questions:
    - "Failed to initialize NVML: Driver/library version mismatch"
    - 显卡驱动和库版本不匹配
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
