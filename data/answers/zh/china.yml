- id: zip-garbled-names
  questions:
    - zip解压后文件名乱码
    - Windows压缩包中文名变问号
    - unzip怎么指定GBK编码
    - 解压出来显示无效的编码
    - 压缩包里的中文全乱了
  answer: >-
    中文 Windows 做的 zip 常用 GBK 编码保存文件名。运行 `unzip -O GBK archive.zip -d folder` 重新解压到新目录（`-O` 是大写字母）。

- id: gbk-text
  questions:
    - txt打开是乱码
    - GBK怎么转UTF-8
    - Windows拷来的文本中文乱码
    - 转换文件编码
    - csv里的汉字显示不正常
  answer: >-
    文件多半是 GBK 编码，运行 `iconv -f GB18030 -t UTF-8 old.txt -o new.txt` 转换；输出文件会被覆盖，请用新的文件名。

- id: gbk-file-names
  questions:
    - 中文文件名乱码
    - 文件名从GBK转成UTF-8
    - convmv用法
    - ftp传上来的文件名是乱码
    - 批量修复文件名编码
  answer: >-
    运行 `sudo apt install convmv`，先用 `convmv -f gbk -t utf8 -r folder` 预览。结果正确再加上 `--notest` 真正改名。

- id: chinese-fonts
  questions:
    - 中文显示成方块
    - 安装中文字体
    - 汉字全是口口口
    - 系统缺中文字库
    - 服务器生成的图片里中文是方框
  answer: >-
    运行 `sudo apt install fonts-noto-cjk`，然后重启应用。`fc-list :lang=zh` 列出已安装的中文字体。

- id: windows-chinese-fonts
  questions:
    - 怎么安装宋体和微软雅黑
    - WPS提示缺失字体
    - 公文要用仿宋和黑体
    - 把Windows字体搬到Ubuntu
    - 文档里的楷体显示不对
  answer: >-
    这些字体有版权，Ubuntu 不自带。在许可允许的前提下，把所需字体从 `C:\Windows\Fonts` 复制到 `~/.local/share/fonts`，运行 `fc-cache -f` 后重启应用。

- id: chinese-locale
  questions:
    - 终端中文乱码
    - 设置zh_CN.UTF-8
    - 服务器上中文显示成问号
    - 生成中文locale
    - ssh上去看不了汉字
  answer: >-
    运行 `sudo apt install language-pack-zh-hans` 和 `sudo update-locale LANG=zh_CN.UTF-8`，然后重新登录，并把终端或 SSH 客户端的编码设为 UTF-8。本机的纯文本控制台（tty）显示不了汉字。

- id: install-wps
  questions:
    - 怎么安装WPS
    - WPS有Linux版吗
    - 金山办公在哪下载
    - 装wps office
    - LibreOffice用不惯想换WPS
  answer: >-
    从 linux.wps.cn 下载官方 `.deb` 包，在所在目录运行 `sudo apt install ./file.deb`，文件名换成实际下载的。

- id: wubi-input
  questions:
    - 怎么安装五笔输入法
    - 有五笔吗
    - ibus添加五笔
    - 不会拼音只会五笔
    - 五笔86怎么装
  answer: >-
    运行 `sudo apt install ibus-table-wubi`，注销后重新登录，在“设置”的“键盘”里添加中文下的五笔输入源。用 Super+空格切换。

- id: sogou-input
  questions:
    - 怎么安装搜狗输入法
    - 搜狗拼音有Linux版吗
    - 搜狗装完打不出中文
    - 24.04能用搜狗吗
    - sogoupinyin不工作
  answer: >-
    搜狗的 Linux 版在 shurufa.sogou.com，请按官网指南安装并补齐依赖。它基于 Fcitx 4，与 Fcitx 5 冲突，在较新的 Ubuntu 或 Wayland 下可能用不了。更省事的是 `sudo apt install fcitx5 fcitx5-chinese-addons`，再运行 `im-config -n fcitx5` 并重新登录。

- id: pip-mirror
  questions:
    - pip怎么换源
    - pip下载太慢
    - pip用清华镜像
    - pip install老是Read timed out
    - python装包配国内源
  answer: >-
    运行 `python3 -m pip config set global.index-url URL`，把 `URL` 换成清华、阿里云等镜像站的 PyPI 帮助页给出的地址。撤销用 `python3 -m pip config unset global.index-url`。

- id: npm-mirror
  questions:
    - npm怎么换源
    - npm install太慢
    - npm淘宝镜像
    - npm装包一直超时
    - 恢复npm默认源
  answer: >-
    运行 `npm config set registry URL`，把 `URL` 换成 npmmirror（原淘宝镜像）等镜像站给出的地址。`npm config delete registry` 可恢复默认。

- id: tencent-meeting
  questions:
    - 怎么安装腾讯会议
    - 腾讯会议有Linux版吗
    - Ubuntu上能开腾讯会议吗
    - 装wemeet
    - 腾讯会议提示不兼容wayland
  answer: >-
    从 meeting.tencent.com 下载 Linux 版 `.deb` 包，运行 `sudo apt install ./file.deb`。如果提示不兼容 Wayland 或无法共享屏幕，注销后在登录界面的齿轮里选 Ubuntu on Xorg。
