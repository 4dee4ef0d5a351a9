- id: chinese-input
  questions:
    - 怎么安装中文输入法
    - 打不了中文
    - 添加拼音输入法
    - 只能输英文打不出汉字
    - 中英文输入怎么切换
  answer: >-
    运行 `sudo apt install ibus-libpinyin`，注销后重新登录，在“设置”的“键盘”里添加“中文（智能拼音）”。用 Super+空格切换。注音输入请安装 `ibus-chewing`。

- id: fcitx5
  questions:
    - 怎么安装fcitx5
    - 小企鹅输入法
    - ibus不好用想换一个
    - fcitx5添加拼音
    - 切换输入法框架
  answer: >-
    运行 `sudo apt install fcitx5 fcitx5-chinese-addons` 和 `im-config -n fcitx5`，注销后重新登录。在 `fcitx5-configtool` 里添加拼音，用 Ctrl+空格切换；`im-config -n ibus` 可以换回去。

- id: input-method-broken
  questions:
    - 输入法突然不能用了
    - 输入法切不出来
    - 候选框不见了
    - 某些软件里输不了中文
    - 重启输入法
  answer: >-
    运行 `ibus restart`，或注销后重新登录。在“语言支持”里确认输入法系统是你在用的那个；Fcitx 可用 `fcitx5-diagnose` 查找问题。

- id: system-language
  questions:
    - 怎么把系统改成中文
    - 安装中文语言包
    - 界面全是英文
    - 系统汉化
    - 切换成英文界面
  answer: >-
    打开“设置”里的“区域与语言”（Region & Language，24.04 在 System 下），通过“管理已安装的语言”添加语言。选中它，然后注销并重新登录。

- id: folder-names-english
  questions:
    - 主目录文件夹怎么改成英文
    - 把下载改成Downloads
    - 终端里进中文目录太麻烦
    - 中文系统想用英文目录名
    - user-dirs.dirs怎么改
  answer: >-
    先重命名或新建这些文件夹，把路径写入 `~/.config/user-dirs.dirs`，再重新登录。也可以用 `xdg-user-dirs-update --set DOWNLOAD ~/Downloads` 单独设置一个。

- id: touchpad-not-working
  questions:
    - 触摸板失灵
    - 触控板没反应
    - 笔记本只能用外接鼠标
    - 设置里没有触摸板
    - 装完系统触摸板用不了
  answer: >-
    确认“设置”的“鼠标和触摸板”里已开启，并试试触摸板的 Fn 键。如果 `grep -i touchpad /proc/bus/input/devices` 没有输出，检查 BIOS 设置并换个内核试试。

- id: custom-shortcut
  questions:
    - 怎么自定义快捷键
    - 给命令绑个热键
    - 想一键打开某个软件
    - 添加键盘快捷键
    - 设置组合键运行脚本
  answer: >-
    在“设置”的“键盘”里打开“查看及自定义快捷键”，进入“自定义快捷键”，填好名称、命令和按键。

- id: keyboard-not-working
  questions:
    - 键盘没反应
    - 笔记本自带键盘失灵
    - 鼠标能动但键盘打不了字
    - 键盘在BIOS里能用进系统就不行
    - 按键要按很久才出字
  answer: >-
    确认“设置”的“辅助功能”（24.04 是“无障碍”）里“慢速键”已关闭，并换个 USB 口或键盘试试。如果在 BIOS 设置里能用而在 Ubuntu 里不能，请从 GRUB 启动旧内核。

- id: keyboard-shortcuts
  questions:
    - Ubuntu有哪些常用快捷键
    - 桌面快捷键大全
    - 在哪查看系统所有的快捷键
    - Super键是哪个键
    - 新手该记住哪几个组合键
  answer: >-
    Super 就是 Windows 键：单按打开搜索，Super+L 锁屏，Super+A 显示应用，Ctrl+Alt+T 打开终端。在“设置”的“键盘”里点“查看及自定义快捷键”，可查看和修改全部快捷键。

- id: pinyin-not-listed
  questions:
    - 输入源里找不到智能拼音
    - 装了ibus-libpinyin但列表里没有
    - 添加了汉语还是只能打字母
    - 输入源只有Chinese没有Pinyin
    - 没有Intelligent Pinyin这一项
  answer: >-
    装好输入法后先注销再登录。然后在“设置”的“键盘”里添加输入源，点该语言打开它的子列表；单纯的“汉语”或“日语”只是键盘布局。如果没有该语言，请在“语言支持”里安装。

- id: disable-touchpad
  questions:
    - 怎么禁用触摸板
    - 插鼠标时自动关闭触控板
    - 老误碰触摸板想关掉
    - 触摸板开关在哪
    - 用命令关掉笔记本的触控板
  answer: >-
    在“设置”的“鼠标和触摸板”里关闭触摸板。想只在连接鼠标时关闭，运行 `gsettings set org.gnome.desktop.peripherals.touchpad send-events disabled-on-external-mouse`；改成 `enabled` 即可撤销。

- id: natural-scrolling
  questions:
    - 怎么反转滚动方向
    - 鼠标滚轮方向是反的
    - 关闭自然滚动
    - 触摸板双指滑动方向不习惯
    - 想让滚动方向和Mac一样
  answer: >-
    打开“设置”里的“鼠标和触摸板”，修改“自然滚动”（24.04 是“滚动方向”）。鼠标和触摸板各有自己的设置。

- id: mouse-speed
  questions:
    - 怎么调整鼠标速度
    - 鼠标太灵敏了
    - 关闭鼠标加速
    - 指针移动太慢
    - 鼠标灵敏度在哪设置
  answer: >-
    用“设置”的“鼠标和触摸板”里的速度滑块。想去掉加速，运行 `gsettings set org.gnome.desktop.peripherals.mouse accel-profile flat`；改成 `default` 即可撤销。

- id: remap-caps-lock
  questions:
    - 怎么把Caps Lock改成Esc
    - 交换Ctrl和大写锁定键
    - 禁用大写锁定键
    - 用vim想改掉CapsLock的键位
    - 重新映射caps键
  answer: >-
    运行 `gsettings set org.gnome.desktop.input-sources xkb-options "['caps:escape']"`，也可以用 `ctrl:swapcaps` 或 `caps:none`。这会替换其他的布局选项；设为 `"[]"` 即可撤销。

- id: function-keys
  questions:
    - Fn键不好使
    - 按F1到F12变成了调音量
    - 怎么锁定Fn
    - 不按Fn就用不了F5
    - 功能键和多媒体键反了
  answer: >-
    按 Fn+Esc，在很多笔记本上它可以切换 Fn 锁定。否则到 BIOS 设置里找 Hotkey 或 Action Keys 选项。
