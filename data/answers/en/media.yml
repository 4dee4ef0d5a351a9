- id: install-codecs
  questions:
    - How do I install multimedia codecs?
    - videos won't play
    - can't play mp4 or mp3 files
    - H.264 decoder is required to play the file, but is not installed
    - what is ubuntu-restricted-extras
    - where's a guide to getting media files playing
    - totem says it needs extra plugins
  answer: >-
    Run `sudo apt install ubuntu-restricted-extras` and reopen the player; accept the font licence with Tab
    and Enter. VLC also plays almost any format.

- id: install-vlc
  questions:
    - How do I install VLC?
    - best video player for ubuntu
    - what plays mkv and avi files
    - windows media player alternative
  answer: >-
    Run `sudo apt install vlc`. It plays almost any video or audio file; `mpv` is a lighter alternative.

- id: vlc-remove
  questions:
    - How do I uninstall VLC?
    - remove vlc
    - get rid of the vlc player
    - delete the vlc snap
  answer: >-
    Run `sudo apt remove --autoremove vlc` and read the list before you agree, or `sudo snap remove vlc` for
    the snap. Your videos and music stay.

- id: video-black
  questions:
    - Video plays with sound but no picture
    - green or black screen in vlc
    - movie playback is garbled
    - video player crashes on hd files
  answer: >-
    Turn off hardware-accelerated decoding in VLC's preferences, under Input / Codecs, or try `mpv`. If that
    helps, check your graphics driver.

- id: music-player
  questions:
    - What's a good music player?
    - winamp alternative
    - manage my mp3 library
    - listen to podcasts and internet radio
    - which audio player has a good library
    - is amarok any good or is there something better
  answer: >-
    Rhythmbox (`sudo apt install rhythmbox`) handles libraries, radio and podcasts. `audacious` is small and
    Winamp-like, and `strawberry` suits large collections.

- id: play-terminal
  questions:
    - How do I play audio from the terminal?
    - command line mp3 player
    - play a sound in a script
    - console music player
    - console music player with playlists
  answer: >-
    Run `sudo apt install mpv`, then `mpv --no-video song.mp3`. `aplay sound.wav` plays WAV files, and
    `cmus` is a full text-mode player.

- id: play-dvd
  questions:
    - How do I play DVDs?
    - dvd movie won't play
    - install libdvdcss
    - encrypted disc can't be read
    - libdvdcss2 has no installation candidate
    - encrypted movie disc won't play
  answer: >-
    Run `sudo apt install vlc libdvd-pkg` and `sudo dpkg-reconfigure libdvd-pkg`, then open the disc in VLC.
    This builds the decryption library, so check that it is legal where you live.

- id: rip-dvd
  questions:
    - How do I rip a DVD?
    - copy my dvd to an mp4
    - handbrake on ubuntu
    - graphical video converter
  answer: >-
    Run `sudo apt install handbrake`, open the disc or file as the source, choose a preset and click Start.
    Encrypted discs also need `libdvd-pkg`.

- id: rip-cd
  questions:
    - How do I rip an audio CD?
    - cd to mp3
    - copy my music cds to flac
    - extract tracks from a disc
  answer: >-
    Run `sudo apt install sound-juicer`, choose the format in its preferences and click Extract. It looks up
    the track names for you.

- id: burn-disc
  questions:
    - How do I burn a CD or DVD?
    - write an iso to a dvd
    - nero alternative
    - make an audio cd
    - nero equivalent for writing discs
    - best program for burning an iso
  answer: >-
    Run `sudo apt install brasero` and choose an audio or data project. For an ISO choose Burn image, rather
    than adding it as a file. `k3b` is an alternative.

- id: disc-to-iso
  questions:
    - How do I make an ISO from a CD?
    - create an image of a dvd
    - copy a data disc to a file
    - back up an optical disc
  answer: >-
    Open Disks, select the optical drive and choose Create Disk Image from its menu. This works for data
    discs, but not for audio CDs.

- id: eject-disc
  questions:
    - How do I eject a CD?
    - dvd tray won't open
    - disc is stuck in the drive
    - open the cd drive by command
  answer: >-
    Close anything that uses the disc and run `eject`. If it is stuck, power off and push a paper clip into
    the small hole in the drive.

- id: install-ffmpeg
  questions:
    - How do I install ffmpeg?
    - "ffmpeg: command not found"
    - get ffprobe
    - avconv is missing
  answer: >-
    Run `sudo apt install ffmpeg`, which includes `ffprobe` and `ffplay`. Check it with `ffmpeg -version`.

- id: convert-video
  questions:
    - How do I convert a video to MP4?
    - mkv to mp4
    - change video format
    - convert avi, mov or webm files
  answer: >-
    Run `ffmpeg -i input.mkv output.mp4`. If the codecs already suit MP4, adding `-c copy` before the output
    name is much faster and loses no quality.

- id: compress-video
  questions:
    - How do I make a video file smaller?
    - compress video
    - shrink an mp4 to send it
    - reduce video to 720p
  answer: >-
    Run `ffmpeg -i input.mp4 -vf scale=-2:720 -c:v libx264 -crf 28 small.mp4`. A higher `-crf` gives a
    smaller file with lower quality.

- id: trim-video
  questions:
    - How do I cut a clip out of a video?
    - trim a video
    - keep only part of an mp4
    - cut without re-encoding
  answer: >-
    Run `ffmpeg -ss 00:01:00 -i input.mp4 -t 30 -c copy clip.mp4` for 30 seconds from the one-minute mark.
    Leave out `-c copy` for an exact cut.

- id: join-videos
  questions:
    - How do I join videos together?
    - merge mp4 files
    - concatenate clips with ffmpeg
    - combine several recordings into one
  answer: >-
    List them in `list.txt`, one a line like `file 'part1.mp4'`, then run `ffmpeg -f concat -i list.txt -c
    copy joined.mp4`. They must have the same format and size.

- id: extract-audio
  questions:
    - How do I extract the audio from a video?
    - mp4 to mp3
    - save just the sound of a clip
    - rip the soundtrack from a movie file
  answer: >-
    Run `ffmpeg -i video.mp4 -vn -q:a 2 audio.mp3`.

- id: convert-audio
  questions:
    - How do I convert audio files to MP3?
    - flac to mp3
    - change wav, m4a or ogg to another format
    - batch convert music
    - turn wma or ogg into mp3
  answer: >-
    Run `ffmpeg -i song.flac -q:a 2 song.mp3`. For many files, use Sound Converter (`sudo apt install
    soundconverter`).

- id: video-to-gif
  questions:
    - How do I make a GIF from a video?
    - mp4 to gif
    - create an animated gif
    - turn my screen recording into a gif
  answer: >-
    Run `ffmpeg -i clip.mp4 -vf fps=10,scale=480:-1 clip.gif`. Keep the clip short, since GIFs grow quickly.

- id: rotate-video
  questions:
    - How do I rotate a video?
    - phone video is sideways
    - turn a clip 90 degrees
    - fix video orientation
  answer: >-
    Run `ffmpeg -i input.mp4 -vf transpose=1 rotated.mp4` to turn it clockwise, or use `transpose=2` for the
    other way.

- id: media-info
  questions:
    - How do I see which codec a video uses?
    - check video resolution and bitrate
    - media file details
    - how long is this audio file
  answer: >-
    Run `ffprobe -hide_banner video.mp4`, from the `ffmpeg` package. `mediainfo` gives a more readable
    report.

- id: subtitles
  questions:
    - How do I add subtitles to a video?
    - load an srt file
    - subtitles are out of sync
    - embed subs in an mkv
  answer: >-
    Give the `.srt` file the same name as the video and players load it; in VLC, G and H shift the timing.
    To embed it, run `ffmpeg -i video.mp4 -i subs.srt -c copy out.mkv`.

- id: download-video
  questions:
    - How do I download a YouTube video?
    - yt-dlp install
    - youtube-dl doesn't work anymore
    - save an online video for offline viewing
  answer: >-
    Install `pipx` and `ffmpeg` with apt, run `pipx install yt-dlp`, then `~/.local/bin/yt-dlp "URL"`.
    Ubuntu's own package is often too old. Only download what you have the right to.

- id: video-editor
  questions:
    - What's a good video editor?
    - premiere or movie maker alternative
    - edit videos on ubuntu
    - install kdenlive
  answer: >-
    Run `sudo apt install kdenlive` for a full editor. `shotcut` and `openshot-qt` are simpler.

- id: audio-editor
  questions:
    - How do I record and edit audio?
    - install audacity
    - voice recorder
    - cut an mp3
  answer: >-
    Run `sudo apt install audacity` to record, cut and clean up sound. For quick voice notes, use
    `gnome-sound-recorder`.

- id: record-system-audio
  questions:
    - How do I record the sound my computer is playing?
    - stereo mix on ubuntu
    - capture desktop audio
    - record from speakers instead of the mic
  answer: >-
    Start recording in any app, open `pavucontrol`, and on its Recording tab change the source to the
    Monitor of your output device.

- id: music-production
  questions:
    - What can I use to make music?
    - daw for linux
    - fl studio or garageband alternative
    - multitrack and midi software
  answer: >-
    Try `lmms` for beats and MIDI, or `ardour` for multitrack recording; both install with apt. Ubuntu
    Studio is a flavour that comes set up for audio work.

- id: edit-tags
  questions:
    - How do I edit MP3 tags?
    - change artist and album info
    - add cover art to music
    - id3 tag editor
  answer: >-
    Run `sudo apt install easytag`. MusicBrainz Picard (`picard`) can identify and tag albums automatically.

- id: media-server
  questions:
    - How do I stream my videos to my TV?
    - dlna server
    - plex or jellyfin on ubuntu
    - share my music library on the home network
    - share music and films with my xbox or ps3 over dlna
  answer: >-
    Run `sudo apt install rygel` and turn on Media Sharing in Settings, under Sharing, for DLNA devices. For
    a full library with apps, install Jellyfin from jellyfin.org.

- id: image-editor
  questions:
    - What can I use instead of Photoshop?
    - install gimp
    - photo editing software
    - does photoshop run on ubuntu
  answer: >-
    Run `sudo apt install gimp` for photo editing, or `krita` for painting. Photoshop has no Linux version;
    photopea.com is a similar editor that runs in a browser.

- id: gimp-remove
  questions:
    - How do I uninstall GIMP, Inkscape or Krita?
    - remove gimp
    - uninstall inkscape
    - get rid of krita
  answer: >-
    Run `sudo apt remove gimp`, or name `inkscape` or `krita`. If `snap list` shows the program, use `sudo
    snap remove` with that name, which also deletes its settings. Pictures in your own folders stay.

- id: simple-paint
  questions:
    - Is there something like MS Paint?
    - simple drawing program
    - quickly crop a picture
    - add text to an image
    - an image editor that's easier than gimp
  answer: >-
    Run `sudo apt install kolourpaint` or `sudo apt install drawing`. Both can crop, draw and add text.

- id: vector-editor
  questions:
    - What can I use instead of Illustrator?
    - edit svg files
    - coreldraw alternative
    - design a logo with vector graphics
  answer: >-
    Run `sudo apt install inkscape`. For page layout, like InDesign or Publisher, use `scribus`.

- id: raw-photos
  questions:
    - How do I edit RAW photos?
    - lightroom alternative
    - open cr2 or nef files
    - develop camera raw images
  answer: >-
    Run `sudo apt install darktable`, or `rawtherapee`. Both leave your original files unchanged.

- id: image-viewer
  questions:
    - What's a good image viewer?
    - irfanview alternative
    - view photos as a slideshow
    - browse pictures quickly
  answer: >-
    The built-in Image Viewer (`eog`) starts a slideshow with F5. For browsing and quick edits, run `sudo
    apt install gthumb`.

- id: resize-image
  questions:
    - How do I resize an image?
    - make a photo smaller
    - batch resize pictures
    - reduce jpg file size
  answer: >-
    Install `imagemagick`, then run `convert photo.jpg -resize 50% small.jpg`. For many, run `mkdir small`
    and `mogrify -path small -resize 50% *.jpg`; without `-path` it overwrites the originals.

- id: convert-image
  questions:
    - How do I convert PNG to JPG?
    - change image format
    - webp to png
    - convert pictures on the command line
  answer: >-
    Install `imagemagick`, then run `convert picture.png picture.jpg`; the file ending sets the format.
    `mogrify -format jpg *.png` does a whole folder.

- id: heic-photos
  questions:
    - How do I open HEIC photos?
    - iphone pictures won't open
    - convert heic to jpg
    - heif support
  answer: >-
    Run `sudo apt install heif-gdk-pixbuf libheif-examples`; on 24.04 add `libheif-plugin-libde265`. Image
    Viewer can then open them, and `heif-convert photo.heic photo.jpg` converts one.

- id: webp-view
  questions:
    - How do I open WebP images?
    - image viewer can't open .webp
    - no thumbnails for webp pictures
    - Unrecognized image file format for a webp file
  answer: >-
    Run `sudo apt install webp-pixbuf-loader` and reopen Image Viewer. Firefox and GIMP also open WebP
    files.

- id: photo-metadata
  questions:
    - How do I remove EXIF data from photos?
    - strip gps location from a picture
    - view image metadata
    - see when a photo was taken
  answer: >-
    Install `libimage-exiftool-perl`; then `exiftool photo.jpg` shows the metadata and `exiftool -all=
    photo.jpg` removes it, keeping the old file as `photo.jpg_original`.

- id: qr-code
  questions:
    - How do I make a QR code?
    - generate qr from a link
    - read a qr code from an image
    - qr tool for the terminal
  answer: >-
    Install `qrencode` and run `qrencode -o code.png "your text"`. To read one, install `zbar-tools` and run
    `zbarimg code.png`.

- id: text-to-speech
  questions:
    - How do I make Ubuntu read text aloud?
    - text to speech
    - say something from the terminal
    - convert text to an audio file
  answer: >-
    Run `spd-say "hello"`. To save speech to a file, install `espeak-ng` and run `espeak-ng -f text.txt -w
    speech.wav`.

- id: play-mp3
  questions:
    - How do I play MP3 files?
    - rhythmbox won't play my mp3s
    - which codec do I need for mp3 or aac
    - add mp3 and m4a support to amarok or banshee
  answer: >-
    Run `sudo apt install ubuntu-restricted-extras` and restart the player; it adds the GStreamer plugins
    for MP3, AAC and WMA. If it still fails, does the file play in VLC?

- id: play-wmv
  questions:
    - How do I play WMV or WMA files?
    - totem can't play windows media
    - missing decoder for avi, divx or xvid
    - codec for quicktime mov, 3gp or mkv files
  answer: >-
    Open them in VLC (`sudo apt install vlc`), or install `ubuntu-restricted-extras` for the default player.
    Files protected by Microsoft's DRM won't play on Linux.

- id: w32codecs
  questions:
    - Where do I get w32codecs?
    - is medibuntu still around
    - win32 codecs on amd64
    - should I use automatix or easyubuntu for codecs
  answer: >-
    Install `ubuntu-restricted-extras` instead, and `libdvd-pkg` for DVDs. Medibuntu, Automatix and
    `w32codecs` are long gone, and FFmpeg now decodes those formats itself.

- id: codecs-why
  questions:
    - Why aren't codecs included in Ubuntu?
    - what is in ubuntu-restricted-extras
    - are the restricted formats legal and do I need them
  answer: >-
    Some formats are covered by patents or licences in some countries, so they are optional.
    `ubuntu-restricted-extras` adds common audio and video codecs and Microsoft's core fonts; most desktop
    users want it.

- id: realplayer
  questions:
    - How do I install RealPlayer?
    - play rm or rmvb files
    - realaudio stream won't play
    - is helix player enough for real media
  answer: >-
    Use `vlc` or `mpv`, which both play RealMedia files and streams. RealPlayer and Helix for Linux were
    discontinued long ago.

- id: video-player
  questions:
    - What is a good video player?
    - windows media player equivalent for ubuntu
    - something better than totem for movies
    - how do I install mplayer
  answer: >-
    VLC (`sudo apt install vlc`) plays nearly everything. `mpv` is the modern successor to `mplayer`, with
    `smplayer` and `celluloid` as front ends. All are in universe.

- id: video-trouble
  questions:
    - A video won't play properly
    - totem crashes when I open a movie
    - having problems with mplayer or xine
    - my media player gives an error on some files
  answer: >-
    Try the file with `mpv FILE` in a terminal, which shows whether the file, a codec or the video output is
    at fault. Does it affect every file and player?

- id: vlc-trouble
  questions:
    - VLC crashes or misbehaves
    - vlc won't open anymore
    - no audio in vlc only
    - anyone know vlc, I have an issue with it
  answer: >-
    Run `vlc --reset-config`, which erases its preferences and fixes many faults. If not, run `vlc -v FILE`
    and read the errors. Is it the snap or the apt package?

- id: video-choppy
  questions:
    - Why is video playback choppy?
    - hd movies stutter in vlc
    - 1080p mkv lags and drops frames
    - enable vdpau or vaapi decoding
  answer: >-
    Try `mpv --hwdec=auto FILE` to use the graphics card for decoding, and check with `vainfo` that the
    driver supports it. Which card do you have, and is the CPU fully loaded?

- id: video-colours
  questions:
    - Why are the colours wrong in videos?
    - people look blue in every movie
    - video shows a green screen or bars
    - playback flickers with garbled colours
  answer: >-
    Reset hue and saturation in the player's preferences, then turn off hardware decoding or choose another
    video output. If every player does it, check your graphics driver.

- id: video-sync
  questions:
    - Audio and video are out of sync
    - sound lags behind the picture in movies
    - adjust the audio delay in vlc
  answer: >-
    In VLC, press J or K to shift the audio; in mpv, Ctrl with plus or minus. If every file drifts, try
    without Bluetooth audio or hardware decoding.

- id: video-speed
  questions:
    - How do I play a video slower or faster?
    - slow motion playback in totem or vlc
    - step through a movie frame by frame
  answer: >-
    In VLC or mpv, press `[` to slow down and `]` to speed up. To step one frame, press E in VLC or the full
    stop in mpv.

- id: video-aspect
  questions:
    - How do I change a video's aspect ratio while playing?
    - mplayer fullscreen doesn't scale the picture
    - stretch or crop a movie to fill the screen
  answer: >-
    In VLC, press A to cycle aspect ratios, C to crop and F for full screen. If MPlayer's picture stays
    small, start it with `-zoom`, or use `mpv`.

- id: video-broken
  questions:
    - How do I repair a broken video file?
    - can't seek in an avi with a damaged index
    - play a corrupt or incomplete movie
    - moov atom not found
  answer: >-
    Run `ffmpeg -i broken.avi -c copy fixed.mkv`, which rebuilds the index in a new file. Missing data can't
    be restored, and an unfinished MP4 may not open at all.

- id: video-converter-gui
  questions:
    - Is there a graphical video converter?
    - easy gui to encode h264
    - convert avi to mp4 without the command line
    - winff or transcode alternative
  answer: >-
    Run `sudo apt install handbrake`, which converts to MP4, MKV or WebM with presets and a queue. `winff`
    offers other formats, such as AVI and WMV.

- id: video-batch
  questions:
    - How do I convert a whole folder of videos?
    - batch mkv to mp4 with ffmpeg
    - loop avconv over many files
  answer: >-
    Run `for f in *.mkv; do ffmpeg -i "$f" "${f%.mkv}.mp4"; done`. The originals are kept. `ffmpeg` has
    replaced `avconv` and takes much the same options.

- id: ffmpeg-trouble
  questions:
    - Why does my ffmpeg command fail?
    - need some help with ffmpeg
    - ffmpeg says unknown encoder or unsupported codec
    - mencoder conversion gives errors
  answer: >-
    Check the encoder's name with `ffmpeg -encoders`; MP3 is `libmp3lame` and H.264 is `libx264`, and
    `libavcodec-extra` adds a few more. What is your full command, and the last lines of output?

- id: ffmpeg-even-size
  questions:
    - How do I fix "height not divisible by 2" in ffmpeg?
    - libx264 width not divisible by 2
    - ffmpeg fails on an odd video size
    - scale=-1 gives an encoder error
  answer: >-
    H.264 normally needs an even width and height. When scaling, use `-2` instead of `-1`, as in `-vf
    scale=1280:-2`. Otherwise add `-vf "pad=ceil(iw/2)*2:ceil(ih/2)*2"` before the output name.

- id: video-add-audio
  questions:
    - How do I add a soundtrack to a video?
    - merge an audio file and a video file
    - replace the sound in my clip
  answer: >-
    Run `ffmpeg -i video.mp4 -i music.mp3 -map 0:v -map 1:a -c:v copy -shortest out.mp4`. To place several
    sounds at chosen points, use `kdenlive`.

- id: video-slideshow
  questions:
    - How do I make a video from pictures?
    - put an image on a song to upload to youtube
    - photo slideshow with music as a movie
  answer: >-
    Drop the pictures and music onto the timeline in `openshot-qt` or `kdenlive`, then export. For one
    picture, run `ffmpeg -loop 1 -i cover.jpg -i song.mp3 -shortest out.mp4`.

- id: video-frames
  questions:
    - How do I save a frame from a video as an image?
    - grab a thumbnail from a movie
    - extract stills with ffmpeg
  answer: >-
    Run `ffmpeg -ss 00:01:00 -i video.mp4 -frames:v 1 frame.png`. While watching, press Shift+S in VLC or S
    in mpv.

- id: video-editor-crash
  questions:
    - My video editor keeps crashing
    - kdenlive crashes all the time
    - openshot freezes or won't export
  answer: >-
    Try the current Flatpak or AppImage from the project's site, as Ubuntu's version is often older. Start
    it from a terminal to see the error, and use proxy clips for large footage.

- id: subtitles-edit
  questions:
    - How do I edit subtitles or burn them into a video?
    - hardcode an srt into the picture
    - program to create or retime subtitle files
  answer: >-
    Edit and retime them with `gaupol` or `subtitleeditor`. To burn them in, run `ffmpeg -i video.mp4 -vf
    subtitles=subs.srt out.mp4`.

- id: record-stream
  questions:
    - How do I record a stream to watch offline?
    - save streaming video or internet radio to a file
    - capture an rtsp or m3u8 stream
  answer: >-
    Run `ffmpeg -i "URL" -c copy saved.mkv` with the stream's direct address, or use `yt-dlp` with the
    page's. `streamripper` suits radio. Streams with DRM can't be saved.

- id: ytdl-error
  questions:
    - Why does youtube-dl give an error?
    - youtube-dl http error 403 forbidden
    - yt-dlp unable to extract video
    - my youtube downloader stopped working
    - "ERROR: unable to download video data: HTTP Error 403: Forbidden"
  answer: >-
    The downloader is almost always out of date. Replace it with the current `yt-dlp` through `pipx install
    yt-dlp`, and run `pipx upgrade yt-dlp` when a site changes.

- id: dvd-still-fails
  questions:
    - Why won't a DVD play although libdvdcss is installed?
    - some dvds play and others don't
    - could not read from resource when playing a dvd
    - how do I set the dvd region
  answer: >-
    Run `sudo dpkg-reconfigure libdvd-pkg`, and try `vlc dvd:///dev/sr0` to see the error. A new drive may
    need its region set with `regionset`, which allows only about five changes.

- id: dvd-folder
  questions:
    - How do I play a DVD copied to my hard drive?
    - open a VIDEO_TS folder
    - watch a dvd iso or vob files
  answer: >-
    In VLC, choose Media, Open Folder and pick the folder that holds `VIDEO_TS`, or open the ISO as a file.
    The menus work as on the disc.

- id: dvd-author
  questions:
    - How do I make a DVD that plays in a DVD player?
    - convert avi to dvd format and burn it
    - create a video dvd with menus
    - turn an mkv into a dvd iso
  answer: >-
    Install DeVeDe with `sudo apt install devede`. It converts your videos, adds menus and subtitles, and
    makes an ISO that you then burn as an image.

- id: dvd-copy
  questions:
    - How do I copy a whole DVD?
    - dvd decrypter or dvd shrink equivalent
    - full backup of a movie disc without re-encoding
  answer: >-
    With `libdvd-pkg` set up, install `dvdbackup` and run `dvdbackup -M` to copy the whole disc to a folder.
    `k3b` can copy discs too. Check that it is legal where you live.

- id: blu-ray
  questions:
    - How do I play Blu-ray discs?
    - vlc asks for an aacs library
    - rip a bluray on linux
  answer: >-
    Most Blu-ray discs are encrypted, so VLC needs `libaacs0` and a key database, which Ubuntu doesn't
    supply. MakeMKV, from makemkv.com, is usually easier. Check that it is legal where you live.

- id: burn-fails
  questions:
    - Why does burning a disc fail?
    - brasero gives an error while burning
    - my burner doesn't see the blank dvd
    - k3b keeps making coasters
  answer: >-
    Try a different blank disc at a low speed, and another program such as `k3b` or `xfburn`. What does the
    burn log say, and does the drive read other discs?

- id: burn-audio-cd
  questions:
    - How do I burn an audio CD from MP3s?
    - make a music cd for a normal cd player
    - k3b can't add mp3 files
    - burn an mp3 disc for the car
  answer: >-
    Choose an Audio project in `brasero` or `k3b`, which converts the songs for any CD player; K3b needs
    `libk3b-extracodecs` for MP3. For an MP3 disc, choose a Data project.

- id: burn-terminal
  questions:
    - How do I burn an ISO from the command line?
    - write a dvd image in the terminal
    - blank a cd-rw from the shell
  answer: >-
    Run `xorriso -as cdrecord -v dev=/dev/sr0 image.iso`, from the `xorriso` package. Adding
    `blank=as_needed` first erases a rewritable disc.

- id: disc-image-formats
  questions:
    - How do I open or burn BIN/CUE, MDF or NRG images?
    - convert a .bin or .img disc image to iso
    - daemon tools or isobuster for linux
  answer: >-
    Convert them with `bchunk image.bin image.cue out`, `mdf2iso`, `nrg2iso` or `ccd2iso`, then double-click
    the ISO to mount it. Brasero can burn a `.cue` directly.

- id: make-iso
  questions:
    - How do I make an ISO from a folder?
    - create an iso image out of some files
    - mkisofs usage
  answer: >-
    Install `genisoimage` and run `genisoimage -r -J -o disc.iso folder`. That makes a data image, which
    isn't bootable.

- id: play-audio-cd
  questions:
    - How do I play an audio CD?
    - music cd won't mount
    - player sees the cd but lists no tracks
  answer: >-
    Open it in Rhythmbox or run `vlc cdda://`. Audio CDs have no filesystem, so they can't be mounted like
    data discs.

- id: disc-scratched
  questions:
    - How do I read a scratched CD?
    - recover files from a damaged dvd
    - cd ripper hangs on bad tracks
  answer: >-
    Clean it, then install `gddrescue` and run `ddrescue -b 2048 /dev/sr0 disc.iso disc.map` for a data
    disc. For music, use `cdparanoia -B`. Another drive may read more.

- id: music-trouble
  questions:
    - My music player won't play anything
    - rhythmbox freezes or crashes
    - amarok shows it playing but there's no sound
    - problem with banshee or clementine
  answer: >-
    Start it from a terminal to see the error, and check its output in `pavucontrol` while it plays. Does
    the same file work in VLC? If so, install `ubuntu-restricted-extras`.

- id: xmms
  questions:
    - Where did XMMS go?
    - is there a winamp clone for linux
    - xmms or beep media player locks up
    - player that takes winamp skins
  answer: >-
    Use Audacious (`sudo apt install audacious`), which descends from XMMS and supports Winamp skins; `qmmp`
    is similar. XMMS itself is no longer packaged.

- id: itunes
  questions:
    - Can I get iTunes on Ubuntu?
    - itunes in wine or playonlinux
    - music player similar to itunes
    - play songs bought from the itunes store
  answer: >-
    There is no Linux iTunes, and it works badly in Wine. Use Rhythmbox for your library and music.apple.com
    for Apple Music. Purchased `.m4a` files play, but DRM-protected `.m4p` ones don't.

- id: ipod
  questions:
    - How do I put music on my iPod?
    - sync an ipod with ubuntu
    - gtkpod or banshee doesn't see my ipod
    - copy songs and videos to an ipod touch
  answer: >-
    Classic iPods, and most Nanos and Shuffles, sync with Rhythmbox or `gtkpod`. Newer iPod touch and iPhone
    libraries need iTunes, but you can copy files into the VLC app. Which model is it?

- id: mp3-player
  questions:
    - How do I copy music to my MP3 player?
    - creative zen or sansa on ubuntu
    - which portable music players work with linux
  answer: >-
    Most appear in Files as a USB drive or an MTP device, so drag the songs across or use Rhythmbox. If
    yours doesn't, switch its USB mode to mass storage (MSC).

- id: media-autostart
  questions:
    - How do I stop Rhythmbox opening when I plug in a player?
    - change what happens when I insert a dvd
    - turn autoplay for discs on or off
  answer: >-
    Open Settings, Removable Media (under Apps, Default Apps on 24.04), and pick a program or Do nothing for
    each kind of device.

- id: internet-radio
  questions:
    - How do I listen to internet radio?
    - app for browsing shoutcast stations
    - open an m3u or pls stream
    - find the direct url of a radio stream
  answer: >-
    Add the stream's address under Radio in Rhythmbox, or run `vlc URL`. Shortwave, from Flathub, has a
    searchable directory. A `.pls` or `.m3u` file is text that contains the address.

- id: podcasts
  questions:
    - What is a good podcast app?
    - subscribe to and download podcasts
    - miro replacement
  answer: >-
    Run `sudo apt install gpodder`, which subscribes to feeds and downloads new episodes. Rhythmbox can
    follow podcasts too.

- id: music-organise
  questions:
    - How do I organise my music collection?
    - rename mp3 files from their tags
    - find duplicate songs in my library
    - bulk id3 tagging from the command line
  answer: >-
    Use `picard` or `easytag` to tag files and rename them from their tags. In a terminal, `beets` does that
    and finds duplicates. Try it on a copy first.

- id: music-normalise
  questions:
    - How do I make all my songs equally loud?
    - normalize mp3 volume
    - some tracks are much louder than others
  answer: >-
    Use ReplayGain: turn on that plugin in Rhythmbox, and tag the files with `loudgain -s e *.mp3`. It
    changes only tags, so no quality is lost.

- id: audio-cut
  questions:
    - How do I cut or join MP3 files?
    - trim a few seconds off an audio file
    - split a long recording into tracks
    - crop a song for a ringtone
  answer: >-
    Open it in `audacity`, select the part and export it. Without re-encoding, `ffmpeg -ss 10 -i in.mp3 -t
    30 -c copy out.mp3` keeps 30 seconds, and `mp3splt` splits.

- id: audio-bitrate
  questions:
    - How do I change the bitrate of an MP3?
    - make my music files smaller
    - re-encode audio at 128 kbps
  answer: >-
    Run `ffmpeg -i in.mp3 -b:a 128k out.mp3`, or use `soundconverter` for many files. Raising the bitrate
    can't bring lost quality back.

- id: audacity-trouble
  questions:
    - Audacity won't record or play
    - error opening sound device in audacity
    - my recordings come out silent
  answer: >-
    In Audacity's audio settings, choose `pulse` or `default` for recording and playback. While it records,
    pick the right input on the Recording tab of `pavucontrol`.

- id: voice-change
  questions:
    - How do I change my voice in a recording?
    - voice changer app for ubuntu
    - shift the pitch or tempo of an audio file
  answer: >-
    Open the recording in `audacity` and use the Change Pitch or Change Tempo effect. In a terminal, `sox
    in.wav out.wav pitch -400` lowers it.

- id: midi-play
  questions:
    - How do I play MIDI files?
    - .mid files make no sound
    - software synth for my midi keyboard
  answer: >-
    Install `fluidsynth` and `fluid-soundfont-gm`, then run `fluidsynth /usr/share/sounds/sf2/FluidR3_GM.sf2
    song.mid`. `qsynth` is a graphical front end.

- id: jack-audio
  questions:
    - How do I set up JACK for low-latency audio?
    - qjackctl can't start the jack server
    - do I need a realtime kernel for recording music
  answer: >-
    Install `qjackctl`, accept realtime priority, join the `audio` group and log in again. On 24.04,
    `pipewire-jack` runs JACK programs without a separate server. What does its Messages window say?

- id: music-notation
  questions:
    - Is there software for sheet music or guitar tabs?
    - sibelius or guitar pro alternative
    - drum machine or dj program for linux
  answer: >-
    Use MuseScore for notation and Guitar Pro files, `hydrogen` for drums and `mixxx` for DJ mixing. All are
    free, and in App Center or apt.

- id: speech-to-text
  questions:
    - Is there speech recognition for Ubuntu?
    - dictation software like dragon
    - transcribe a recording to text
  answer: >-
    Try Speech Note, from Flathub, which takes dictation offline, or OpenAI's Whisper for transcribing
    recordings. Dragon has no Linux version.

- id: watch-tv
  questions:
    - How do I watch TV on Ubuntu?
    - software for my tv tuner or capture card
    - dvb or satellite tv viewer
    - set up mythtv with a hauppauge card
  answer: >-
    Use `kaffeine` for digital TV, VLC for capture devices, or MythTV for recording. First check that the
    card shows up as `/dev/dvb` or `/dev/video0`. Which model is it?

- id: media-centre
  questions:
    - How do I turn Ubuntu into a media centre?
    - install xbmc or kodi
    - fullscreen htpc interface for the living room
  answer: >-
    Install Kodi, formerly XBMC, with `sudo apt install kodi`. Add it to Startup Applications to have it
    open at login.

- id: plex
  questions:
    - How do I set up Plex?
    - plex can't see my media folder
    - jellyfin or plex library is empty on my external drive
  answer: >-
    Install the `.deb` from plex.tv and open `http://localhost:32400/web`. It runs as the user `plex`, which
    needs read access to your media and every folder above it.

- id: stream-out
  questions:
    - How do I broadcast audio or a webcam over the network?
    - run my own internet radio server
    - stream my camera to a website
  answer: >-
    Use `icecast2` for radio, `motion` for a simple webcam page, or OBS for live streaming services. VLC's
    Media, Stream works for one-off streams on your network.

- id: webcam-capture
  questions:
    - How do I take a webcam picture from the command line?
    - script a snapshot from my camera
    - record webcam video in the terminal
  answer: >-
    Install `fswebcam` and run `fswebcam photo.jpg`. For video, run `ffmpeg -f v4l2 -i /dev/video0 clip.mkv`
    and press Q to stop.

- id: virtual-webcam
  questions:
    - How do I create a fake webcam?
    - manycam alternative for linux
    - send a video or my screen as a camera
  answer: >-
    Install `obs-studio` and `v4l2loopback-dkms`, then click Start Virtual Camera in OBS. Other programs see
    it as a webcam.

- id: gimp-help
  questions:
    - Can you help me with GIMP?
    - make the background transparent in gimp
    - add or remove a layer's alpha channel
    - gimp won't save as jpg, png or pdf
  answer: >-
    In GIMP, File, Export As writes JPEG, PNG or PDF, and Layer, Transparency adds or removes the alpha
    channel. The manual is at docs.gimp.org. What are you trying to do?

- id: svg-convert
  questions:
    - How do I convert between SVG and PNG?
    - turn a png into a vector image
    - batch export svg files to png
  answer: >-
    Run `rsvg-convert in.svg -o out.png`, from `librsvg2-bin`. For the other direction, open the picture in
    Inkscape and use Path, Trace Bitmap.

- id: gif-animate
  questions:
    - How do I make an animated GIF from images?
    - app to create gif animations
    - combine png frames into a gif
  answer: >-
    With `imagemagick`, run `convert -delay 20 -loop 0 *.png anim.gif`. In GIMP, put each frame on a layer
    and export as an animated GIF.

- id: image-compress
  questions:
    - How do I reduce an image's file size?
    - lower the quality of a png or jpeg from the terminal
    - optimise pictures for the web
  answer: >-
    Run `pngquant picture.png` for a smaller PNG copy, or `convert photo.jpg -quality 75 small.jpg` from
    `imagemagick` for a JPEG.

- id: colour-picker
  questions:
    - How do I find the colour of a pixel?
    - get rgb values from a picture
    - screen color picker tool
  answer: >-
    Open the picture in GIMP and use the Color Picker (press O). `gpick` picks from anywhere on the screen
    in an Xorg session.

- id: photo-manager
  questions:
    - What can I use to organise my photos?
    - picasa or f-spot replacement
    - photo library with tags and albums
  answer: >-
    Use Shotwell (`sudo apt install shotwell`) for simple albums and tags, or `digikam` for large
    collections and face recognition.

- id: ascii-art
  questions:
    - How do I turn an image into ASCII art?
    - convert a jpeg to text characters
    - make big ascii banner letters
    - ascii art generator for linux
  answer: >-
    Install `jp2a` and run `jp2a picture.jpg`. For large lettering, install `figlet` and run `figlet Hello`.

- id: video-remove-audio
  questions:
    - How do I remove the sound from a video?
    - make a video file silent
    - strip the audio track with ffmpeg
    - save a muted copy of a clip
  answer: >-
    Run `ffmpeg -i in.mp4 -an -c:v copy out.mp4`, keeping the same extension for both names. It drops the
    audio and copies the picture unchanged.

- id: audio-split-cue
  questions:
    - How do I split a FLAC or APE file with a cue sheet?
    - whole album is one flac plus a .cue
    - cut an ape image into tracks
    - separate songs using a cue file
  answer: >-
    Install `shntool` and `flac` and run `shnsplit -f album.cue -o flac album.flac`. Convert APE first with
    `ffmpeg -i album.ape album.flac`.

- id: audio-formats
  questions:
    - Which audio format should I use?
    - difference between mp3 and ogg
    - is flac better than mp3
    - best format for ripping my music
  answer: >-
    MP3 plays everywhere, Ogg Vorbis and Opus sound better at the same size, and FLAC keeps full quality in
    larger files. Converting from one lossy format to another always lowers the quality.

- id: video-size-bitrate
  questions:
    - What decides a video's size and quality?
    - will converting mp4 to avi make the file bigger
    - which bitrate for 720p or 1080p
    - difference between a container and a codec
  answer: >-
    The codec and bitrate decide it; MP4, MKV and AVI are only containers. For H.264, about 3 to 5 Mbit/s
    suits 720p and 8 suits 1080p, or let ffmpeg choose with `-crf 23`.

- id: image-watermark
  questions:
    - How do I watermark many photos at once?
    - batch add a logo to pictures
    - stamp my name on a folder of images
    - imagemagick watermark command
  answer: >-
    Use digiKam's Batch Queue Manager, which has a watermark tool. With ImageMagick, run `composite -gravity
    southeast logo.png in.jpg out.jpg` in a loop over the files.

- id: photo-panorama
  questions:
    - How do I stitch photos into a panorama?
    - panorama software for ubuntu
    - merge overlapping shots into one wide picture
    - photo stitching program
  answer: >-
    Install `hugin`, load the overlapping photos in its assistant, then click Align and Create panorama.

- id: photo-collage
  questions:
    - How do I make a photo collage or contact sheet?
    - arrange many pictures on one page automatically
    - combine images side by side
    - grid of thumbnails for a photo book
  answer: >-
    Install `photocollage` to arrange them automatically. For a regular grid, ImageMagick does it with
    `montage *.jpg -tile 4x5 -geometry 400x400+4+4 sheet.png`.

- id: image-enlarge
  questions:
    - How do I enlarge a photo without losing much quality?
    - upscale a small picture
    - ai image upscaler for linux
    - picture goes blocky when I make it bigger
  answer: >-
    In GIMP, use Image, Scale Image with NoHalo interpolation, then sharpen a little. Upscayl, from Flathub,
    often looks better for big enlargements, though it invents the extra detail.

- id: image-crop
  questions:
    - How do I crop or rotate a picture?
    - cut the edges off a photo
    - trim a screenshot to one area
    - my jpeg is sideways
  answer: >-
    Open it in `gthumb` or Shotwell, which both have crop and rotate tools. From a terminal, `convert in.jpg
    -crop 800x600+0+0 +repage out.jpg` crops with ImageMagick.

- id: image-transparent
  questions:
    - How do I make an image's background transparent?
    - remove the white behind a logo in gimp
    - cut an object out of a photo
    - erasing in gimp leaves white instead of transparency
  answer: >-
    In GIMP, choose Layer, Transparency, Add Alpha Channel, select the background with Fuzzy Select and
    press Delete. Export as PNG, because JPEG has no transparency.

- id: gimp-docks
  questions:
    - How do I get GIMP's toolbox or layers window back?
    - closed the side panel in gimp
    - gimp tool options disappeared
    - reset gimp's window layout
  answer: >-
    Choose Windows, Recently Closed Docks, or Windows, Dockable Dialogs to reopen one. Tab hides and shows
    all the docks, and Preferences, Window Management can reset the layout.

- id: inkscape-help
  questions:
    - Can you help me with Inkscape?
    - clip or mask doesn't work in inkscape
    - trace a bitmap into a vector
    - inkscape tutorials for beginners
  answer: >-
    Start with Help, Tutorials inside Inkscape. To clip or mask, put the shape on top, select both and use
    the Object menu; Path, Trace Bitmap makes vectors. What are you trying to do?

- id: coreldraw-files
  questions:
    - How do I open a CorelDRAW file?
    - view a .cdr drawing on ubuntu
    - convert cdr to svg
    - inkscape fails on my corel file
  answer: >-
    Open it in LibreOffice Draw, which imports most `.cdr` files and can export SVG or PDF. If the layout is
    wrong, ask the sender for a PDF.

- id: instrument-tuner
  questions:
    - Is there an instrument tuner for Ubuntu?
    - tune my guitar with the laptop microphone
    - program that shows the frequency of a note
    - pitch detection software for a piano
  answer: >-
    Install `lingot` or `fmit`; both listen through the microphone and show the note and its frequency.
    Audacity's Analyze, Plot Spectrum does the same for a recording.

- id: mplayer-controls
  questions:
    - How do I control mplayer or mpv?
    - keys to seek forward and back in mplayer
    - mplayer fullscreen keeps the video small with black borders
    - start mpv on my second screen
  answer: >-
    Arrow keys seek, Space pauses, F toggles full screen and Q quits. If mplayer's picture doesn't grow, add
    `-zoom` or `-vo xv`. Its successor mpv picks a monitor with `--fs --fs-screen=1`.

- id: totem-trouble
  questions:
    - Can you help with the Totem video player?
    - gnome videos misbehaves
    - choose the video output in totem
    - totem ignores a playback setting
  answer: >-
    Try the file in `vlc` or `mpv`, which let you choose the video output, looping and much else; Totem, now
    called Videos, has very few settings. Does running `totem` in a terminal print an error?

- id: rhythmbox-plugins
  questions:
    - How do I add plugins to Rhythmbox?
    - where do rhythmbox extensions go
    - enable lyrics or cover art in rhythmbox
    - a feature vanished from rhythmbox's preferences
  answer: >-
    Install `rhythmbox-plugins`, then tick the ones you want under Plugins in Rhythmbox's menu or
    preferences. Unpack downloaded plugins into `~/.local/share/rhythmbox/plugins` and restart it.

- id: lastfm
  questions:
    - How do I use Last.fm on Ubuntu?
    - scrobble from my music player
    - last.fm radio fails in amarok or rhythmbox
    - audioscrobbler plugin login
  answer: >-
    Enable the Last.fm plugin in Rhythmbox, or the scrobbler in `strawberry`, and log in to record what you
    play. Last.fm closed its radio streams to players, so only scrobbling works.

- id: music-player-cpu
  questions:
    - Why does my music player use so much CPU?
    - rhythmbox is heavy on my netbook
    - lightest audio player for an old machine
    - processor load high just playing mp3s
  answer: >-
    Turn off visualisations, crossfading and unused plugins, and let any library scan finish. If it is still
    heavy, `audacious` is much lighter, and `cmus` runs in a terminal.

- id: music-player-skins
  questions:
    - Can I use Winamp skins on Ubuntu?
    - music player that looks like winamp
    - skins for amarok or audacious
    - load a .wsz skin
  answer: >-
    Install `audacious` and choose the Winamp Classic Interface in its settings, or use `qmmp`; both load
    `.wsz` skins. Amarok and Rhythmbox follow the desktop theme instead.

- id: audio-hover-preview
  questions:
    - How do I preview a file without opening it?
    - mp3 plays when the mouse hovers over it
    - quick look like on a mac
    - sound preview in nautilus
  answer: >-
    Install `gnome-sushi`, select a file in Files and press Space. Playing audio on hover existed only in
    old Nautilus versions, where Preferences, Preview turned it on or off.

- id: cda-files
  questions:
    - Why won't .cda files play?
    - copied tracks from an audio cd are only 44 bytes
    - convert cda to mp3
    - open cda files without the disc
  answer: >-
    A `.cda` file is only a shortcut that Windows shows for a track, and holds no sound. You need the
    original CD; rip it with `sound-juicer`.

- id: disc-multisession
  questions:
    - How do I add files to a disc that I already burned?
    - earlier files vanished after burning a second session
    - multisession dvd shows different contents on windows
    - leave a cd open for more data
  answer: >-
    In K3b, start a data project and choose Continue Multisession, which imports the old session; otherwise
    only one session's files show. The disc must have been left open, and Windows' Live File System discs
    mix badly.

- id: disc-erase
  questions:
    - How do I erase a CD-RW or DVD-RW?
    - blank a rewritable disc
    - reuse a cdrw that has data on it
    - format a dvd+rw
  answer: >-
    Blanking erases everything on the disc. Use Tools, Blank in Brasero, or Format/Erase in K3b. Ordinary
    CD-R and DVD-R discs cannot be reused.

- id: video-cd
  questions:
    - How do I make a Video CD?
    - burn an avi as vcd
    - create an svcd for an old player
    - graphical front end for vcdimager
  answer: >-
    Install `devede`, which converts the video and builds a VCD or SVCD image for burning with K3b. By hand,
    use `ffmpeg -i in.avi -target pal-vcd out.mpg` and the command-line `vcdimager`.

- id: capture-vhs
  questions:
    - How do I digitise VHS tapes?
    - record from a video capture card to a file
    - copy old home movies from a vcr to the computer
    - save composite input as mpeg
  answer: >-
    Connect the player through a capture device and record it in OBS, adding a Video Capture Device source
    and an audio input. VLC can also save from Media, Open Capture Device.

- id: id3-versions
  questions:
    - What is the difference between ID3v1 and ID3v2 tags?
    - my car stereo doesn't show mp3 titles
    - which id3 version should I write
    - tag editor shows two sets of tags
  answer: >-
    ID3v1 holds only short, fixed fields; ID3v2 allows long names, Unicode and cover art. Version 2.3 suits
    the most players, and `kid3` or `easytag` can convert between them.

- id: audacity-export
  questions:
    - How do I export audio from Audacity?
    - other players can't open my aup3 project
    - save an audacity recording as mp3 or wav
    - write headerless raw audio from audacity
  answer: >-
    Use File, Export and pick a format; Save only writes an Audacity project. For raw data, choose Other
    uncompressed files with the header set to RAW.

- id: free-music
  questions:
    - Where can I download free music legally?
    - creative commons tracks for my videos
    - legal flac downloads
    - royalty free audio to play in public
  answer: >-
    Try the Free Music Archive, Jamendo, Musopen and the audio section of archive.org, which includes FLAC.
    Check each track's licence, as some forbid commercial or public use.

- id: stream-url
  questions:
    - How do I find the real address of a radio stream?
    - extract the stream url from a web player
    - station plays on its website but not in vlc
    - get a direct link for an online radio
  answer: >-
    Press F12 in the browser, open the Network tab, start playback and copy the media or `.m3u8` request
    into VLC. Station addresses change often, and radio-browser.info lists current ones.

- id: video-3d
  questions:
    - Why does a 3D film show two pictures?
    - movie plays side by side twice
    - watch an sbs video in 2d
    - convert stereoscopic video to red and cyan
  answer: >-
    The file holds one picture for each eye, which a 3D screen merges. To watch it flat, run `mpv
    --vf=stereo3d=sbs2l:ml film.mkv`; use `arcd` in place of `ml` for red and cyan glasses.

- id: dj-software
  questions:
    - Is there DJ software for Ubuntu?
    - virtual dj or traktor alternative
    - mix two tracks live on my laptop
    - use a dj controller on linux
  answer: >-
    Install `mixxx`, which has decks, beat matching, effects and recording, and supports many DJ
    controllers.

- id: animation-software
  questions:
    - What can I use for 2D animation?
    - program to draw cartoons frame by frame
    - adobe animate alternative
    - stop motion software for linux
  answer: >-
    Try `pencil2d` for simple hand-drawn work, `krita` for painted frames, or Blender's Grease Pencil.
    `stopmotion` builds films from camera shots.
