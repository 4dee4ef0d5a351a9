- id: chrome-trouble
  questions:
    - 谷歌浏览器打不开
    - Chrome老是崩溃
    - chrome一启动就闪退
    - 点了Chrome图标不出窗口
    - Chromium用着用着就崩了
  answer: >-
    关闭浏览器，在终端运行 `google-chrome --disable-extensions --disable-gpu`（或 `chromium`）。如果这样能用，原因就是某个扩展或图形加速。终端里输出了什么？

- id: chrome-remove
  questions:
    - 怎么卸载谷歌浏览器
    - 删除Chrome
    - 卸载chromium
    - 不想用chrome了怎么去掉
    - 卸载Chrome后书签还在吗
  answer: >-
    运行 `sudo apt remove google-chrome-stable`，你的用户配置会保留；而卸载 Chromium 用的 `sudo snap remove chromium` 会连它的用户配置一起删除。

- id: browser-video-fails
  questions:
    - 浏览器里视频播放不了
    - 火狐看不了B站
    - 网页提示不支持HTML5播放器
    - 在线视频一直加载不出画面
    - Firefox看直播提示格式不支持
  answer: >-
    运行 `sudo apt install ubuntu-restricted-extras`，重启浏览器，并关闭扩展再试；`mozilla-mplayer` 之类的媒体插件已不再使用。是所有网站都不行吗？

- id: browser-no-pages
  questions:
    - 有网但浏览器打不开网页
    - 火狐提示代理服务器拒绝连接
    - 终端能联网浏览器却不行
    - 微信能用就是网页加载不了
    - 只有Firefox上不了网
  answer: >-
    先检查代理：在 Firefox 设置的“网络设置”里选“不使用代理服务器”。如果仍然不行，在终端里运行 `wget --spider https://ubuntu.com` 能成功吗？
