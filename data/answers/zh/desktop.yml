- id: wallpaper
  questions:
    - 怎么换壁纸
    - 改桌面背景
    - 想用自己的照片当桌面
    - 锁屏图片怎么换
    - 默认墙纸太丑了
  answer: >-
    在桌面点右键选“更改背景”，或在“文件”里右键图片设为壁纸。锁屏显示的是它的模糊版本。

- id: dark-mode
  questions:
    - 怎么开深色模式
    - 暗黑主题
    - 界面太白了想变黑
    - 切换成深色外观
    - 改系统强调色
  answer: >-
    打开“设置”里的“外观”，选择深色。强调色也在那里选。

- id: dock-position
  questions:
    - 怎么把任务栏移到底部
    - dock位置
    - 左边那排图标能挪吗
    - 侧边栏图标太大
    - 让dock居中
  answer: >-
    打开“设置”里的“Ubuntu 桌面”（22.04 是“外观”），调整 Dock 的位置和图标大小。关闭“面板模式”可让它变短并居中。

- id: desktop-shortcut
  questions:
    - 怎么创建桌面快捷方式
    - 把软件图标放到桌面
    - 应用拖不到桌面上
    - desktop文件双击不能运行
    - 发送到桌面在哪
  answer: >-
    把应用的 `.desktop` 文件从 `/usr/share/applications` 复制到 `~/Desktop`（中文系统是 `~/桌面`），右键选择“允许运行”。Snap 应用的在 `/var/lib/snapd/desktop/applications`。

- id: startup-apps
  questions:
    - 怎么让软件开机自启
    - 管理启动应用程序
    - 登录后自动打开某个应用
    - 添加开机启动项
    - 桌面程序自启动设置
  answer: >-
    打开“启动应用程序”，点“添加”并填入命令；取消勾选即可停用。这些条目保存在 `~/.config/autostart`。

- id: default-apps
  questions:
    - 怎么改默认浏览器
    - 设置默认应用
    - 点链接总是用火狐打开
    - 换默认播放器
    - 默认程序在哪改
  answer: >-
    打开“设置”里的“默认应用程序”（24.04 在“应用”下），为网页、邮件、音乐、视频或照片选择程序。

- id: screen-blank
  questions:
    - 怎么让屏幕常亮
    - 关闭自动息屏
    - 几分钟不动屏幕就灭了
    - 修改熄屏时间
    - 不想让显示器自动关
  answer: >-
    打开“设置”里的“电源”，把息屏时间调长或设为“从不”。

- id: install-font
  questions:
    - 怎么安装字体
    - ttf文件怎么装
    - 字体放哪个目录
    - 刷新字体缓存
    - 下载的字体软件里找不到
  answer: >-
    双击字体文件点“安装”，或把字体复制到 `~/.local/share/fonts` 后运行 `fc-cache -f`。重启应用即可看到；`fc-list` 列出已装字体。

- id: force-quit-window
  questions:
    - 软件卡死了关不掉
    - 强制关闭窗口
    - 程序无响应
    - 任务管理器在哪
    - 点叉没反应怎么强退
  answer: >-
    强制退出会丢失未保存的内容。点关闭按钮并等待“强制退出”提示，或在“系统监视器”里右键该进程将其杀死。Xorg 下还可以运行 `xkill` 再点那个窗口。

- id: hidden-files-gui
  questions:
    - 怎么显示隐藏文件
    - 看不到点开头的文件夹
    - 隐藏文件快捷键
    - 文件管理器里找不到.config
    - 怎么把文件隐藏起来
  answer: >-
    在“文件”里按 Ctrl+H 即可显示或隐藏。名字以点开头的都是隐藏文件。

- id: app-wont-start
  questions:
    - 软件打不开
    - 点图标没反应
    - 应用一启动就闪退
    - 程序转两圈就没了
    - 装好的软件运行不起来
  answer: >-
    在终端输入它的命令来启动，看看输出的报错。如果是配置问题，把它在 `~/.config` 下的文件夹改名后再试。

- id: open-terminal
  questions:
    - 怎么打开终端
    - 终端快捷键
    - 命令行在哪里
    - 在当前文件夹打开命令窗口
    - Ubuntu的cmd在哪
  answer: >-
    按 Ctrl+Alt+T，或按 Super（Windows）键后搜索“终端”。想从某个文件夹开始，在“文件”里点右键选“在终端中打开”。

- id: terminal-copy-paste
  questions:
    - 终端里怎么复制粘贴
    - 命令行Ctrl+V没用
    - 命令粘贴不进去
    - 复制终端的输出
    - 粘贴时出现^V
  answer: >-
    按 Ctrl+Shift+C 复制选中的文字，按 Ctrl+Shift+V 粘贴，也可以用右键菜单。单按 Ctrl+C 会中断正在运行的命令。

- id: terminal-wont-open
  questions:
    - 终端打不开
    - Ctrl+Alt+T没反应
    - 换了Python版本后终端起不来
    - terminal一闪就关
    - 点终端图标一直转圈
  answer: >-
    按 Ctrl+Alt+F3 登录并运行 `gnome-terminal`，如果出现 Python 错误，说明默认的 `python3` 被改过。其他常见原因是 locale 有误（运行 `sudo update-locale LANG=C.UTF-8` 后重启），或最近改过 `~/.bashrc`。

- id: trash-empty
  questions:
    - 怎么清空回收站
    - 用命令清回收站
    - 垃圾桶里的东西彻底删掉
    - 删了文件还在回收站占地方
    - 回收站怎么倒掉
  answer: >-
    清空回收站会永久删除其中的文件。在“文件”里打开回收站并点“清空”，或运行 `gio trash --empty`。

- id: light-mode
  questions:
    - 怎么关闭深色模式
    - 换回浅色主题
    - 不想用暗黑模式了
    - 界面改回白色
    - 切换成浅色外观
  answer: >-
    打开“设置”的“外观”，选择“默认”（22.04 是“浅色”）。终端等仍是深色的程序有自己的主题设置。

- id: startup-apps-disable
  questions:
    - 怎么禁止软件开机自启
    - 不想让这个软件一开机就弹出来
    - 删除开机启动项
    - 取消登录后自动打开应用
    - 关闭程序自启动
  answer: >-
    打开“启动应用程序”，取消勾选或删除该项。如果它又出现了，请在该程序自己的设置里关闭开机启动。

- id: settings-missing
  questions:
    - 系统设置打不开
    - 设置图标不见了
    - 点设置没反应
    - 怎么重装gnome-control-center
    - 卸载东西之后设置应用没了
  answer: >-
    运行 `sudo apt install --reinstall gnome-control-center`。如果仍然打不开，在终端里启动 `gnome-control-center` 查看报错。

- id: gnome-tweaks
  questions:
    - 怎么安装GNOME Tweaks
    - 教程里的优化工具在哪
    - gnome-tweak-tool装不上
    - tweaks是干什么用的
    - 想改界面字体和窗口按钮要装什么
  answer: >-
    运行 `sudo apt install gnome-tweaks`，然后打开“优化”（Tweaks）。它可以修改字体、主题、窗口按钮和键盘选项。

- id: install-theme
  questions:
    - 怎么安装主题
    - Ubuntu桌面美化
    - 换一套图标
    - 下载的GTK主题放哪个目录
    - 想换成Mac风格的主题
  answer: >-
    把主题解压到 `~/.themes`，图标包解压到 `~/.icons`，再到 GNOME“优化”的“外观”里选择。一些较新的应用和 snap 不会采用自定义主题。

- id: gnome-extensions
  questions:
    - 怎么安装GNOME扩展
    - gnome插件在哪下载
    - 扩展管理器怎么装
    - 不装浏览器插件能装shell扩展吗
    - 想给桌面加个扩展
  answer: >-
    运行 `sudo apt install gnome-shell-extension-manager`，然后打开“扩展管理器”。在它的“浏览”页可以查找并安装扩展，不需要浏览器插件。

- id: reset-gnome
  questions:
    - 怎么把GNOME恢复默认设置
    - 重置桌面配置
    - 美化搞砸了想还原
    - 桌面被我改乱了
    - dconf reset用法
  answer: >-
    这会清除你的桌面设置，所以先用 `dconf dump / > settings.ini` 保存。然后运行 `dconf reset -f /org/gnome/` 并注销。`dconf load / < settings.ini` 可以把它们恢复回来。

- id: dock-autohide
  questions:
    - 怎么自动隐藏Dock
    - 让任务栏自动收起
    - 左边的图标栏太占地方想藏起来
    - 窗口最大化时隐藏侧边栏
    - dock智能隐藏在哪开
  answer: >-
    打开“设置”里的“Ubuntu 桌面”（22.04 是“外观”），开启“自动隐藏 Dock”。之后有窗口挡到它时它就会隐藏，把指针推到那一侧边缘又会出现。

- id: dock-missing
  questions:
    - Dock不见了
    - 左侧任务栏消失了
    - 桌面上那排图标栏没了
    - 只有按Super键才能看到dock
    - 怎么找回Ubuntu的侧边栏
  answer: >-
    运行 `gsettings set org.gnome.shell disable-user-extensions false` 和 `gnome-extensions enable ubuntu-dock@ubuntu.com`。如果没有安装，运行 `sudo apt install ubuntu-desktop-minimal` 后重新登录。

- id: pin-to-dock
  questions:
    - 怎么把应用固定到Dock
    - 把软件钉在任务栏上
    - 添加到收藏夹在哪
    - 常用程序想放到左边栏
    - 调整dock里图标的顺序
  answer: >-
    右键应用图标，选“固定到快捷栏”（Pin to Dash），22.04 上是“添加到收藏夹”。同一个菜单也能把它移除，拖动图标可调整顺序。

- id: desktop-icons
  questions:
    - 怎么隐藏桌面上的主目录图标
    - 桌面图标大小怎么调
    - 不想在桌面看到home文件夹
    - 桌面图标怎么改到左上角排列
    - 桌面图标设置在哪
  answer: >-
    在桌面点右键，选“桌面图标设置”。可以在那里设置图标的大小和位置，以及是否显示主目录。

- id: workspaces
  questions:
    - 怎么使用工作区
    - Ubuntu有虚拟桌面吗
    - 切换多个桌面的快捷键
    - 把窗口挪到另一个工作区
    - 工作区数量在哪设置
  answer: >-
    用 Ctrl+Alt 加方向键，或 Super+Page Up 和 Page Down 切换，同时按住 Shift 可带上当前窗口。数量在“设置”的“多任务”里设置。

- id: tile-windows
  questions:
    - 怎么左右分屏
    - 两个窗口并排显示
    - 让窗口占一半屏幕的快捷键
    - 能四分屏吗
    - 想一边看文档一边写代码怎么摆窗口
  answer: >-
    按 Super+左方向键或 Super+右方向键，或把窗口拖到屏幕边缘；Super+上方向键是最大化。24.04 上拖到角落可占四分之一屏幕。

- id: show-desktop
  questions:
    - 怎么快速显示桌面
    - 一键最小化所有窗口
    - Ubuntu里有Win+D吗
    - 回到桌面的快捷键
    - 把开着的窗口全收起来
  answer: >-
    按 Super+D，再按一次可恢复窗口。Super+H 只隐藏当前窗口。

- id: lock-screen
  questions:
    - 怎么锁屏
    - 锁屏快捷键是什么
    - 用命令锁定屏幕
    - 离开工位想把电脑锁上
    - Ubuntu里对应Win+L的操作
  answer: >-
    按 Super+L，或运行 `loginctl lock-session`。

- id: disable-screen-lock
  questions:
    - 怎么关闭自动锁屏
    - 一会儿不动就要重新输密码
    - 取消锁屏
    - 屏幕亮起来时不想再解锁
    - 用命令禁用屏幕锁定
  answer: >-
    在隐私设置里关闭“自动锁屏”，或运行 `gsettings set org.gnome.desktop.screensaver lock-enabled false`；改成 `true` 即可撤销。

- id: text-size
  questions:
    - 怎么把系统字体调大
    - 只放大文字不改缩放
    - 大号文本在哪开
    - 给老人用想让字大一点
    - 调整界面字号
  answer: >-
    在“设置”的“辅助功能”（24.04 是“无障碍”）里开启“大号文本”。想换字体或设置精确的缩放比例，用 GNOME“优化”里的“字体”页。

- id: clipboard-history
  questions:
    - 有剪贴板历史吗
    - Ubuntu有没有Win+V那样的功能
    - 想找回之前复制过的内容
    - 剪贴板管理工具推荐
    - 有没有类似Ditto的软件
  answer: >-
    GNOME 没有自带剪贴板历史。可以在“扩展管理器”里添加 Clipboard Indicator 扩展，或运行 `sudo apt install copyq`。

- id: which-desktop
  questions:
    - 怎么查看用的是什么桌面环境
    - 查GNOME版本
    - 我这是GNOME还是KDE
    - 桌面环境是啥意思
    - 24.04的gnome是第几版
  answer: >-
    运行 `echo $XDG_CURRENT_DESKTOP` 查看你的桌面环境，也就是绘制面板、菜单和窗口的那部分。`gnome-shell --version` 显示 GNOME 的版本：22.04 是 42，24.04 是 46。

- id: install-kde
  questions:
    - 怎么安装KDE桌面
    - 想把GNOME换成Plasma
    - Ubuntu上能用KDE吗
    - 装kubuntu-desktop
    - 不重装系统体验一下KDE
  answer: >-
    运行 `sudo apt install kde-plasma-desktop`，想要它的全部应用则装 `kubuntu-desktop`。然后注销，在登录界面的齿轮菜单里选 Plasma。

- id: gui-on-server
  questions:
    - 服务器版怎么安装图形界面
    - 给Ubuntu Server装桌面
    - 装的是server版想加个GUI
    - 云服务器能装桌面环境吗
    - 给服务器装个轻量桌面
  answer: >-
    运行 `sudo apt install ubuntu-desktop-minimal` 后重启。`xubuntu-desktop` 是更轻量的选择。

- id: system-problem-detected
  questions:
    - 检测到系统程序出现问题
    - System program problem detected
    - 对不起，Ubuntu出现了内部错误
    - 每次开机都弹窗让我报告问题
    - 怎么去掉崩溃报告的弹窗
  answer: >-
    `sudo rm /var/crash/*.crash` 会删除旧的崩溃报告，这样在下次崩溃前就不会再弹窗。请先运行 `ls /var/crash` 看是哪个程序崩溃了，希望有人处理的话就发送报告。

- id: files-as-admin
  questions:
    - 怎么以root身份打开文件管理器
    - 用管理员权限打开文件夹
    - 图形界面里没法往/opt粘贴文件
    - nautilus怎么提权
    - 想在文件管理器里修改系统文件
  answer: >-
    请小心，删除或移动系统文件可能损坏 Ubuntu。在“文件”里按 Ctrl+L，输入 `admin:///`，再输入你的密码。

- id: files-from-terminal
  questions:
    - 怎么从终端打开文件管理器
    - 命令行弹出当前文件夹的窗口
    - xdg-open用法
    - 有没有Mac上open那样的命令
    - 在终端用默认程序打开文件
  answer: >-
    运行 `xdg-open .` 可在“文件”（Nautilus）里打开当前目录。`xdg-open report.pdf` 会用默认应用打开文件。

- id: open-with
  questions:
    - 怎么修改某类文件的打开方式
    - 让pdf总是用另一个软件打开
    - 修改文件关联
    - 双击docx想默认用WPS
    - 按后缀名指定打开的程序
  answer: >-
    右键文件选“打开方式”，选好应用并开启“总是用于该文件类型”。22.04 上用“属性”里的“打开方式”，再点“设为默认”。

- id: new-document-menu
  questions:
    - 右键怎么新建文档
    - 右键菜单里只有新建文件夹
    - 给右键加上新建txt
    - 模板文件夹是干什么用的
    - 文件管理器里没法新建文本文件
  answer: >-
    在“模板”（Templates）文件夹里放一个文件，例如用 `touch ~/Templates/Text.txt`（中文系统是 `~/模板/Text.txt`）。它就会出现在右键菜单的“新建文档”下。

- id: files-wont-open
  questions:
    - 文件管理器打不开
    - nautilus卡死了
    - 点文件夹图标一直转圈
    - 怎么重启文件管理器
    - 双击文件夹不出窗口
  answer: >-
    运行 `nautilus -q`（这也会中止正在进行的复制），再运行 `nautilus` 查看报错。连不上的网络共享是卡住的常见原因。

- id: terminal-look
  questions:
    - 怎么调整终端的字体大小
    - 终端字太小了
    - 修改终端背景颜色
    - 命令行窗口换个配色
    - 放大终端文字的快捷键
  answer: >-
    按住 Ctrl 再按加号或减号可缩放，Ctrl+0 复原。想长期生效，从终端菜单打开“配置文件首选项”（Preferences），选中你的配置文件，在“文本”和“颜色”页里修改。

- id: terminal-tabs
  questions:
    - 终端怎么新建标签页
    - 一个窗口里开多个终端
    - 切换终端标签的快捷键
    - 再开一个终端窗口按什么
    - terminal怎么多开tab
  answer: >-
    按 Ctrl+Shift+T 新建标签页，Ctrl+Shift+N 新建窗口。Ctrl+Page Up 和 Ctrl+Page Down 切换标签页，Shift+Page Up 向上翻看。
