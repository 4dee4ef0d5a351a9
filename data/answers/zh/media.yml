- id: install-codecs
  questions:
    - 视频播放不了
    - 安装解码器
    - mp4打不开
    - 提示需要H.264解码器
    - 播放器说缺少插件
  answer: >-
    运行 `sudo apt install ubuntu-restricted-extras` 后重新打开播放器；字体许可用 Tab 和回车确认。VLC 也几乎什么格式都能放。

- id: install-vlc
  questions:
    - 视频播放器推荐
    - 装VLC
    - 用什么看电影
    - 有没有类似PotPlayer的
    - mkv用什么软件放
  answer: >-
    运行 `sudo apt install vlc`，它几乎能播放所有音视频文件；`mpv` 更轻量。

- id: image-editor
  questions:
    - 有没有PS的替代品
    - 修图软件
    - 装GIMP
    - 能用Photoshop吗
    - 想P图用什么
  answer: >-
    修图运行 `sudo apt install gimp`，绘画可装 `krita`。Photoshop 没有 Linux 版；photopea.com 是类似的网页版编辑器。

- id: music-player
  questions:
    - 音乐播放器推荐
    - 用什么听本地的歌
    - 有没有类似foobar2000的软件
    - 装Rhythmbox
    - 管理大量音乐文件用哪个播放器
  answer: >-
    Rhythmbox（`sudo apt install rhythmbox`）能管理音乐库、电台和播客。`audacious` 小巧，类似 Winamp；`strawberry` 适合管理大型曲库。

- id: install-ffmpeg
  questions:
    - 怎么安装ffmpeg
    - 找不到命令ffmpeg
    - ffprobe在哪个包里
    - 程序提示需要ffmpeg
    - 怎么确认ffmpeg装好了
  answer: >-
    运行 `sudo apt install ffmpeg`，其中包含 `ffprobe` 和 `ffplay`。用 `ffmpeg -version` 检查。

- id: convert-video
  questions:
    - 怎么把视频转成MP4
    - mkv转mp4
    - 录屏是webm格式想转成mp4
    - ffmpeg转换视频格式
    - 不重新编码换视频封装
  answer: >-
    运行 `ffmpeg -i input.mkv output.mp4`。如果原有编码已适合 MP4，在输出文件名前加 `-c copy` 会快得多，而且不损失画质。

- id: compress-video
  questions:
    - 怎么压缩视频
    - 视频太大发不出去
    - ffmpeg减小视频体积
    - 把视频压成720p
    - crf参数怎么调
  answer: >-
    运行 `ffmpeg -i input.mp4 -vf scale=-2:720 -c:v libx264 -crf 28 small.mp4`。`-crf` 的值越大，文件越小，画质越低。

- id: trim-video
  questions:
    - 怎么截取视频片段
    - ffmpeg按时间剪切视频
    - 只要视频中间的30秒
    - 把视频掐头去尾
    - 命令行剪一段视频出来
  answer: >-
    运行 `ffmpeg -ss 00:01:00 -i input.mp4 -t 30 -c copy clip.mp4`，可从 1 分 0 秒处开始截取 30 秒。想精确剪切就去掉 `-c copy`。

- id: extract-audio
  questions:
    - 怎么从视频里提取音频
    - mp4转mp3
    - 只想要视频里的声音
    - ffmpeg导出音轨
    - 把视频的声音存成mp3
  answer: >-
    运行 `ffmpeg -i video.mp4 -vn -q:a 2 audio.mp3`。

- id: video-editor
  questions:
    - 视频剪辑软件推荐
    - 有没有剪映的替代品
    - Ubuntu上用什么代替Premiere
    - 装Kdenlive
    - 想剪片子有啥简单的软件
  answer: >-
    想要功能齐全的剪辑软件，运行 `sudo apt install kdenlive`。`shotcut` 和 `openshot-qt` 更简单。

- id: resize-image
  questions:
    - 怎么调整图片尺寸
    - 批量缩小图片
    - 把照片缩到一半大
    - 命令行修改图片分辨率
    - ImageMagick缩放图片
  answer: >-
    安装 `imagemagick`，再运行 `convert photo.jpg -resize 50% small.jpg`。批量处理则运行 `mkdir small` 和 `mogrify -path small -resize 50% *.jpg`；不加 `-path` 会覆盖原图。

- id: convert-image
  questions:
    - 怎么把PNG转成JPG
    - 转换图片格式
    - 批量把png改成jpg
    - 命令行图片转格式
    - 网站只收jpg但我的图是png
  answer: >-
    安装 `imagemagick`，再运行 `convert picture.png picture.jpg`；格式由文件后缀决定。`mogrify -format jpg *.png` 可转换整个文件夹。

- id: heic-photos
  questions:
    - HEIC照片怎么打开
    - 苹果手机拍的图片看不了
    - heic转jpg
    - 图像查看器不支持HEIF
    - iPhone导出的照片格式不识别
  answer: >-
    运行 `sudo apt install heif-gdk-pixbuf libheif-examples`；24.04 上还要加装 `libheif-plugin-libde265`。之后“图像查看器”就能打开它们，`heif-convert photo.heic photo.jpg` 可转换单张照片。
