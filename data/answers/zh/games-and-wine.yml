- id: wine-fonts
  questions:
    - Wine里的字体怎么修改
    - wine程序字太小
    - Wine界面的文字显示不全
    - 调整wine的DPI
    - wine里字体很难看
  answer: >-
    运行 `winecfg`：在“显示”（Graphics）页设置 DPI，在“桌面整合”页设置菜单和对话框字体。如果文字缺失或难看，运行 `winetricks corefonts`；缺中文字体则用 `winetricks cjkfonts`。

- id: anticheat-games
  questions:
    - Ubuntu能玩英雄联盟吗
    - Linux上能打LOL吗
    - 无畏契约能在Linux运行吗
    - 带反作弊的网游能玩吗
    - 用wine能跑堡垒之夜吗
  answer: >-
    《英雄联盟》《无畏契约》和《堡垒之夜》的反作弊系统会拦截 Linux、Wine 和虚拟机，所以需要装 Windows 双系统。areweanticheatyet.com 列出了哪些网游能玩。

- id: proton-trouble
  questions:
    - Steam游戏用Proton启动不了
    - steam里点开始游戏马上就退出
    - 怎么更换Proton版本
    - Proton的日志在哪看
    - 怎么查某个游戏和Proton兼不兼容
  answer: >-
    先到 protondb.com 查一下这款游戏，再在它的“属性”的“兼容性”里换一个 Proton 版本。启动选项 `PROTON_LOG=1 %command%` 会把日志写到你的主目录。
