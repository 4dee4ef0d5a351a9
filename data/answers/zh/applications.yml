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
    - "dlopen(): error loading libfuse.so.2"
    - AppImages require FUSE to run
    - AppImage提示缺少fuse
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
