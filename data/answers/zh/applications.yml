- id: install-chrome
  questions:
    - 怎么安装谷歌浏览器
    - 装Chrome
    - 应用商店里搜不到Chrome
    - 不想用火狐想用谷歌浏览器
    - 无法定位软件包 google-chrome-stable
  answer: >-
    从 google.com/chrome 下载 `.deb` 包，在所在目录运行 `sudo apt install ./google-chrome-stable_current_amd64.deb`。之后它会随系统一起更新。

- id: microsoft-office
  questions:
    - Ubuntu能装Office吗
    - Word文档用什么打开
    - 有没有Excel的替代品
    - 做PPT用什么软件
    - 办公软件推荐
  answer: >-
    微软 Office 没有 Linux 版，但可以在 office.com 用网页版。LibreOffice 能打开和保存 Word、Excel、PowerPoint 文件，OnlyOffice 的排版往往更接近原样。

- id: wechat
  questions:
    - 怎么安装微信
    - 微信有Linux版吗
    - Ubuntu能上QQ吗
    - 装QQ
    - 想在电脑上登微信聊天
  answer: >-
    从 linux.weixin.qq.com（QQ 是 im.qq.com）下载官方 `.deb` 包，然后运行 `sudo apt install ./file.deb`，文件名换成实际下载的。

- id: run-exe
  questions:
    - exe文件怎么运行
    - 装wine
    - 能不能用Windows的软件
    - 双击exe没反应
    - 有个程序只有Windows版怎么办
  answer: >-
    依次运行 `sudo dpkg --add-architecture i386`、`sudo apt update` 和 `sudo apt install wine wine32:i386`，再运行 `wine setup.exe`。不是所有程序都能用，可先到 appdb.winehq.org 查一下。

- id: install-steam
  questions:
    - 怎么安装Steam
    - 装steam客户端
    - Ubuntu能玩Steam游戏吗
    - 想打游戏要装什么平台
    - steam有Linux版吗
  answer: >-
    依次运行 `sudo add-apt-repository multiverse`、`sudo dpkg --add-architecture i386`、`sudo apt update` 和 `sudo apt install steam-installer`，然后打开 Steam。

- id: install-virtualbox
  questions:
    - 怎么安装VirtualBox
    - Ubuntu上用什么虚拟机
    - 想开个虚拟机跑Windows
    - 装vbox
    - 虚拟机软件推荐
  answer: >-
    运行 `sudo apt install virtualbox`，新建虚拟机并挂上系统 ISO。GNOME Boxes（`gnome-boxes`）更简单。需要先在 BIOS 里开启虚拟化。

- id: pdf-merge
  questions:
    - 怎么合并PDF
    - 几个pdf拼成一个
    - pdfunite用法
    - PDF合并工具推荐
    - 扫描的多份pdf想合到一起
  answer: >-
    运行 `pdfunite a.pdf b.pdf merged.pdf`（来自 `poppler-utils`）；最后一个文件名是输出，同名文件会被覆盖，请用新名字。图形界面可用 PDF Arranger（`pdfarranger`）。

- id: appimage-run
  questions:
    - AppImage怎么运行
    - appimage怎么安装
    - 下载了个.AppImage文件
    - 双击AppImage没反应
    - AppImage是什么格式
  answer: >-
    运行 `chmod +x App.AppImage`，再运行 `./App.AppImage`，无需安装。很多还需要用 apt 安装 `libfuse2t64`（22.04 是 `libfuse2`）。只运行你信任的文件。

- id: appimage-fuse
  questions:
    - AppImage提示缺少fuse
    - "dlopen(): error loading libfuse.so.2"
    - AppImages require FUSE to run
    - 装libfuse2
    - appimage加了执行权限还是报错
  answer: >-
    24.04 运行 `sudo apt install libfuse2t64`，22.04 运行 `sudo apt install libfuse2`。不要安装名为 `fuse` 的包，它可能卸掉部分桌面组件。仍然不行就在终端里启动，查看原因。

- id: wechat-remove
  questions:
    - 怎么卸载微信
    - 把微信删掉
    - 卸载QQ
    - 不想用Linux版微信了
    - linuxqq怎么删除
  answer: >-
    运行 `sudo apt remove wechat`，QQ 则是 `sudo apt remove linuxqq`。主目录里的聊天文件会保留。

- id: firefox-remove
  questions:
    - 怎么卸载火狐
    - 删除Firefox
    - 卸载snap版firefox
    - 不想要自带的火狐浏览器
    - 只删火狐保留其他snap
  answer: >-
    卸载 snap 版会删除 Firefox 的书签和密码，请先把 `~/snap/firefox` 拷到别处。然后运行 `sudo snap remove firefox`，其他 snap 不受影响。如果装自 Mozilla 的 apt 源，运行 `sudo apt remove firefox`，个人配置会保留。

- id: libreoffice-remove
  questions:
    - 怎么卸载LibreOffice
    - 删掉自带的办公软件
    - 装了WPS不想要LibreOffice了
    - 把libreoffice删干净
    - 移除Writer和Calc
  answer: >-
    运行 `sudo apt remove 'libreoffice*'`，确认前先看清列表；你的文档会保留。snap 版用 `sudo snap remove libreoffice`。

- id: install-chromium
  questions:
    - 怎么安装Chromium
    - 装开源版的Chrome
    - chromium浏览器从哪装
    - Chromium和Chrome有啥不同
    - 用snap装chromium
  answer: >-
    运行 `sudo snap install chromium`。Chrome 就是基于这个开源浏览器开发的；Chromium 没有谷歌同步，也没有内置用于流媒体的 DRM。

- id: update-chrome
  questions:
    - 怎么更新谷歌浏览器
    - Chrome提示无法更新
    - chrome版本太旧了
    - 用命令升级google-chrome
    - 升级系统后Chrome不再更新了
  answer: >-
    运行 `sudo apt update` 和 `sudo apt install google-chrome-stable`，然后重启 Chrome。如果找不到新版本，可能是系统版本升级停用了谷歌的软件源，请从 google.com/chrome 下载最新的 `.deb` 安装；你的用户配置会保留。

- id: update-firefox
  questions:
    - 怎么更新火狐浏览器
    - Firefox升级到最新版
    - 网站提示火狐版本过低
    - 火狐里找不到检查更新
    - firefox会自动更新吗
  answer: >-
    关闭 Firefox 后运行 `sudo snap refresh firefox`；它也会自动更新。如果还没安装，运行 `sudo snap install firefox`。

- id: firefox-already-running
  questions:
    - Firefox 已在运行，但是没有响应
    - Firefox is already running, but is not responding
    - 火狐明明关了却说还在运行
    - 打开火狐提示要先关闭现有进程
    - 怎么结束残留的firefox进程
  answer: >-
    运行 `pkill firefox`（已打开的标签页里未提交的内容会丢失），等几秒再启动。如果还不行，注销后重新登录。

- id: install-libreoffice
  questions:
    - 怎么安装LibreOffice
    - 最小安装后没带LibreOffice
    - 想用新版的libreoffice
    - 把Writer和Calc装上
    - 用命令装LibreOffice套件
  answer: >-
    运行 `sudo apt install libreoffice`。如果嫌 Ubuntu 自带的版本旧，改用 `sudo snap install libreoffice`。

- id: document-to-pdf
  questions:
    - 怎么把Word转成PDF
    - 命令行docx转pdf
    - 服务器上把文档转换为PDF
    - 文档导出成pdf
    - 怎么打印成PDF文件
  answer: >-
    运行 `libreoffice --headless --convert-to pdf report.docx`。在大多数应用里也可以按 Ctrl+P，选择“打印到文件”。

- id: pdf-reader
  questions:
    - PDF用什么软件打开
    - pdf阅读器推荐
    - 有Linux版的Adobe Reader吗
    - 看论文用哪个PDF软件
    - 装Okular
  answer: >-
    双击 PDF 就会打开“文档查看器”（`evince`）。Adobe Reader 没有 Linux 版；Okular（`sudo apt install okular`）的功能更多。

- id: pdf-edit
  questions:
    - 怎么编辑PDF
    - 给pdf加签名
    - 想改PDF里的文字
    - 在PDF上手写批注
    - PDF编辑器推荐
  answer: >-
    想在 PDF 上手写或签名，用 Xournal++（`sudo apt install xournalpp`）并导出为 PDF。LibreOffice Draw 可以修改原有文字，Firefox 可以填写表单。

- id: pdf-split
  questions:
    - 怎么从PDF里提取几页
    - 拆分pdf
    - 只要PDF的第2到5页
    - 删掉pdf里的某一页
    - 调整PDF的页面顺序
  answer: >-
    运行 `sudo apt install qpdf`，再运行 `qpdf in.pdf --pages . 2-5 -- out.pdf`。想用鼠标排序、旋转或删除页面，用 `pdfarranger`。

- id: pdf-compress
  questions:
    - 怎么压缩PDF
    - pdf太大传不上去
    - 减小PDF文件体积
    - 用gs给pdf瘦身
    - 扫描件PDF几十兆想弄小点
  answer: >-
    运行 `gs -sDEVICE=pdfwrite -dPDFSETTINGS=/ebook -o small.pdf big.pdf`。改用 `/screen` 可得到更小但质量更低的文件。

- id: ocr
  questions:
    - 怎么识别图片里的文字
    - OCR工具推荐
    - 扫描版PDF不能搜索和复制
    - tesseract用法
    - 图片转文字
  answer: >-
    运行 `sudo apt install ocrmypdf`，再运行 `ocrmypdf scan.pdf searchable.pdf`。如果是图片，`tesseract photo.png out` 会把文字写入 `out.txt`。识别中文还要安装 `tesseract-ocr-chi-sim`，并给命令加上 `-l chi_sim`。

- id: email-client
  questions:
    - 邮件客户端用哪个好
    - 有没有Outlook或Foxmail的替代品
    - 怎么安装Thunderbird
    - Ubuntu上用什么收发邮件
    - 公司的Exchange邮箱用什么软件登
  answer: >-
    用 Thunderbird：运行 `sudo apt install thunderbird` 后输入邮箱地址，它会自动找到大部分设置。Exchange 账户可以试试 `evolution` 加 `evolution-ews`。

- id: torrent-client
  questions:
    - BT下载用什么软件
    - 种子文件怎么下载
    - 磁力链接用什么打开
    - 装qBittorrent
    - 有没有能代替迅雷下种子的
  answer: >-
    想要简单的，运行 `sudo apt install transmission-gtk`；想要更多功能，运行 `sudo apt install qbittorrent`。

- id: notepad
  questions:
    - Ubuntu的记事本在哪
    - 有没有Notepad++的替代品
    - 图形界面的文本编辑器推荐
    - 24.04里找不到gedit
    - 用什么软件写txt
  answer: >-
    打开“文本编辑器”，22.04 上是 `gedit`，24.04 上是 `gnome-text-editor`。想要类似 Notepad++ 的，运行 `sudo apt install geany`，或者装 `kate`。

- id: cad-app
  questions:
    - Ubuntu能用AutoCAD吗
    - CAD软件推荐
    - 画工程图用什么
    - 怎么安装FreeCAD
    - 有没有开源的三维零件设计软件
  answer: >-
    AutoCAD 没有 Linux 版。二维图纸用 LibreCAD（`sudo apt install librecad`），三维零件用 FreeCAD（`sudo snap install freecad`）。

- id: install-latex
  questions:
    - 怎么安装LaTeX
    - 装TeX Live
    - 写论文想配个latex环境
    - texlive-full有必要装吗
    - TeXstudio怎么装
  answer: >-
    运行 `sudo apt install texlive-latex-extra texstudio`。`texlive-full` 包含全部内容，但要占好几 GB。

- id: virtualbox-driver
  questions:
    - VirtualBox提示内核驱动未安装
    - Kernel driver not installed (rc=-1908)
    - vboxdrv加载失败
    - 更新内核后vbox虚拟机启动不了
    - 提示要以root运行/sbin/vboxconfig
  answer: >-
    如果 VirtualBox 装自 Ubuntu 软件源，运行 `sudo apt install --reinstall virtualbox-dkms linux-headers-$(uname -r)` 和 `sudo modprobe vboxdrv`；Oracle 官方版则运行 `sudo /sbin/vboxconfig`。开启安全启动时，必须先注册签名密钥。

- id: virtualbox-shared-folder
  questions:
    - VirtualBox怎么设置共享文件夹
    - vbox虚拟机和主机共用一个目录
    - sf_开头的文件夹没权限打开
    - 怎么加入vboxsf组
    - VirtualBox的共享目录在Ubuntu里找不到
  answer: >-
    在虚拟机设置里添加一个自动挂载的共享文件夹。在虚拟机里安装 `virtualbox-guest-utils`，运行 `sudo usermod -aG vboxsf $USER` 后重启；它会出现在 `/media` 下。

- id: qt-xcb-plugin
  questions:
    - Qt程序报xcb插件错误
    - Could not load the Qt platform plugin "xcb"
    - no Qt platform plugin could be initialized
    - PyQt一运行就提示加载不了xcb
    - Qt Creator启动说缺xcb-cursor0
  answer: >-
    通常是缺少 Qt 需要的某个库：运行 `sudo apt install libxcb-cursor0 libxcb-xinerama0`。如果仍然失败，在命令前加上 `QT_DEBUG_PLUGINS=1` 查看缺的是哪个。如果同时提示“could not connect to display”，请从桌面上的终端启动，不要加 `sudo`。

- id: electron-root
  questions:
    - root用户打不开Chrome
    - Running as root without --no-sandbox is not supported
    - Electron应用不能用root运行
    - sudo启动浏览器报沙盒错误
    - 容器里以root跑chrome失败
  answer: >-
    浏览器和 Electron 应用拒绝以 root 运行，因为这不安全。请用普通用户启动，不要加 `sudo`；在容器里则为它创建一个用户。

- id: markdown-editor
  questions:
    - Markdown编辑器推荐
    - md文件用什么打开
    - 有没有Typora的免费替代
    - 想边写markdown边预览
    - VS Code怎么预览md
  answer: >-
    安装 `ghostwriter` 或 `retext`，两者都有实时预览。在 Visual Studio Code 里，按 Ctrl+Shift+V 可预览当前的 Markdown 文件。

- id: gtk-canberra
  questions:
    - 启动程序提示加载canberra模块失败
    - Failed to load module "canberra-gtk-module"
    - canberra-gtk-module是什么
    - 终端里的canberra警告要紧吗
    - 怎么消除Gtk-Message的canberra提示
  answer: >-
    这条提示不影响使用：该模块只用来播放事件提示音。想消除它，运行 `sudo apt install libcanberra-gtk-module libcanberra-gtk3-module`。如果程序运行失败，原因要到其他几行输出里找。
