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
