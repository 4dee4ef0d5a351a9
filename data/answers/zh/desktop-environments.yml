- id: reinstall-desktop
  questions:
    - 怎么重装桌面环境
    - 误删了ubuntu-desktop
    - 不小心把GNOME卸载了
    - 卸载python把图形界面也卸没了
    - 桌面组件缺了怎么补回来
  answer: >-
    按 Ctrl+Alt+F3 并登录，运行 `sudo apt install ubuntu-desktop` 后重启。这会把缺失的部分装回来，不影响你的文件和个人设置。

- id: alt-tab-trouble
  questions:
    - Alt+Tab怎么不合并同一应用的窗口
    - alt tab切换不了窗口
    - 想让Alt+Tab跟Windows一样
    - 修改切换窗口的快捷键
    - 切换应用时窗口被分组了
  answer: >-
    在“设置”的“键盘”里打开“查看及自定义快捷键”，在“导航”下检查“切换窗口”和“切换应用程序”；前者不分组，按退格键可禁用任意一个。使用 Compiz 时，在 `ccsm` 里启用一个切换器插件并设置按键。
