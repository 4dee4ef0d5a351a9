- id: thunderbird-trouble
  questions:
    - Can you help with a Thunderbird problem?
    - thunderbird crashes or hangs
    - anyone use thunderbird, it's misbehaving
    - thunderbird add-on broke after updating
  answer: >-
    Close Thunderbird and run `thunderbird --safe-mode` to rule out add-ons. If one folder is wrong,
    right-click it and choose Properties, Repair Folder. What happens, and with which kind of account?

- id: thunderbird-profile-missing
  questions:
    - Why is Thunderbird empty after upgrading to 24.04?
    - thunderbird snap lost my accounts and mail
    - thunderbird asks me to set up my account again
    - move my old thunderbird profile into the snap
  answer: >-
    Your mail is probably still in `~/.thunderbird`, while the snap reads
    `~/snap/thunderbird/common/.thunderbird`. Close Thunderbird, rename the snap's folder if it exists, and
    run `cp -a ~/.thunderbird ~/snap/thunderbird/common/`. If both hold mail, pick the profile with
    `thunderbird -P`.

- id: evolution-trouble
  questions:
    - Can you help with Evolution mail?
    - evolution keeps crashing
    - evolution won't fetch my email
    - odd error in the evolution mail client
  answer: >-
    Run `evolution --force-shutdown`, then start `evolution` in a terminal to see its errors, and check the
    account under Edit, Accounts. Is it IMAP, POP or Exchange, and what is the message?

- id: gmail-client
  questions:
    - How do I set up Gmail in a mail program?
    - use gmail with evolution or thunderbird
    - gmail rejects my password in the email client
    - best app for gmail on ubuntu
  answer: >-
    Add the address in Thunderbird or Evolution and sign in on Google's page (OAuth2); your plain password
    won't work. The servers are `imap.gmail.com`, port 993, and `smtp.gmail.com`, port 465.

- id: exchange-mail
  questions:
    - How do I connect to Exchange or Hotmail?
    - outlook replacement that works with an exchange server
    - check hotmail or office 365 in evolution
    - help with davmail
  answer: >-
    Install `evolution` and `evolution-ews` for Exchange mail, calendars and contacts. Hotmail and
    Outlook.com work in Thunderbird over IMAP with OAuth2. Your employer may have to allow the app.

- id: mail-cannot-send
  questions:
    - I can receive email but not send it
    - thunderbird smtp error when sending
    - what outgoing server do I need for several mail accounts
    - messages stuck in the outbox
  answer: >-
    Check the account's outgoing (SMTP) server: normally port 587 with STARTTLS or 465 with TLS, and your
    full address as the username. Each account needs its own. What is the error?

- id: imap-or-pop
  questions:
    - Should I use IMAP or POP?
    - difference between pop3 and imap mail
    - mail client downloads the same messages again
    - keep email on the server for several computers
  answer: >-
    Use IMAP, which keeps mail on the server and in step on every device. POP downloads copies, and may
    delete the originals or fetch them twice, depending on its leave-on-server setting.

- id: mail-backup
  questions:
    - How do I back up or move my email?
    - export evolution mail before reinstalling
    - move thunderbird from windows to ubuntu
    - where does thunderbird store messages
  answer: >-
    For Thunderbird, close it and copy `~/.thunderbird`, or `~/snap/thunderbird/common/.thunderbird` for the
    snap. In Evolution, choose File, Back up Evolution Data. IMAP mail simply downloads again.

- id: mail-account-remove
  questions:
    - How do I remove an email account from Thunderbird?
    - delete a mail account in my email client
    - sign out of thunderbird
    - take an old address out of thunderbird
  answer: >-
    Ticking Remove message data deletes the copies on this computer, which may be the only ones for POP
    mail. Open Account Settings, select the account and choose Remove Account under Account Actions, or
    Delete in newer versions. Mail on the server stays.

- id: outlook-pst
  questions:
    - How do I import an Outlook PST file?
    - open .pst mail on linux
    - migrate my outlook emails to thunderbird
  answer: >-
    Install `pst-utils` and run `readpst mail.pst` to get mbox files, which Thunderbird and Evolution can
    use. Evolution can also import PST files through File, Import.

- id: mail-light-client
  questions:
    - Is there a lighter mail client than Thunderbird?
    - alternative to evolution and thunderbird
    - simple imap email program
  answer: >-
    Try `geary` for a simple modern one, or `claws-mail` or `sylpheed` for old computers. KDE has `kmail`.

- id: mail-terminal
  questions:
    - How do I read email in the terminal?
    - console mail client like pine or elm
    - text based imap reader
  answer: >-
    Install `alpine`, which has menus and is the easiest, or `neomutt`, which is more configurable. Both can
    connect to IMAP accounts.

- id: mailto-links
  questions:
    - How do I make email links open in Gmail?
    - mailto links open the wrong program
    - set webmail as my default mail reader
  answer: >-
    In Firefox's Settings, under Applications, set `mailto` to Gmail. For other programs, choose the mail
    app in Ubuntu's Settings, under Default Applications (Apps, Default Apps on 24.04).

- id: mail-images
  questions:
    - Why don't pictures show in my emails?
    - thunderbird blocks remote content
    - emails display only text and no images
  answer: >-
    Mail programs block remote images for privacy, so use the bar above the message to allow them for that
    sender. In Thunderbird, also check View, Message Body As, Original HTML.

- id: mail-reply-top
  questions:
    - How do I make Thunderbird reply above the quote?
    - my email reply goes at the bottom of the message
    - change quoting or compose format in thunderbird
  answer: >-
    Open Account Settings, then Composition & Addressing, and set it to start your reply above the quote.
    The same page switches between HTML and plain text.

- id: mail-spam
  questions:
    - How do I filter spam in my mail client?
    - junk filtering in evolution doesn't work
    - email program with a good spam filter
  answer: >-
    In Thunderbird, turn on junk controls in Account Settings. Evolution needs
    `evolution-plugin-bogofilter`. Both learn only after you mark some mail as junk and some as not junk.

- id: mail-fetch-script
  questions:
    - How do I run a script when an email arrives?
    - fetch pop3 mail automatically from the command line
    - set up fetchmail and procmail
  answer: >-
    Collect the mail with `fetchmail --keep`; without that option it deletes the server's copies. Hand it to
    `procmail`, whose rules in `~/.procmailrc` can pipe each message to a script. Treat the contents as
    untrusted.

- id: contacts-sync
  questions:
    - How do I sync my contacts and calendar with my phone?
    - address book app for ubuntu
    - get android or google contacts into evolution
  answer: >-
    Add your Google or Nextcloud account in Settings, under Online Accounts. Its data then appears in
    `gnome-contacts`, Calendar and Evolution, and stays in step with the phone.

- id: im-client
  questions:
    - What is a good instant messenger?
    - chat client for several networks at once
    - alternative to pidgin, empathy or kopete
    - jabber or xmpp client for ubuntu
  answer: >-
    `pidgin` handles several networks, and `gajim` or `dino-im` suit XMPP. Telegram, Signal and Discord have
    their own Linux apps. Which network do your contacts use?

- id: msn-messenger
  questions:
    - Can I use MSN Messenger on Ubuntu?
    - windows live messenger with webcam for linux
    - amsn or emesene won't sign in
    - how do I get on aim, icq or yahoo chat
  answer: >-
    Pidgin and aMSN used to do this, but MSN, AIM, Yahoo Messenger and ICQ have all shut down. Use Signal,
    Telegram or Discord, which run on Ubuntu and have video calls.

- id: pidgin-trouble
  questions:
    - Pidgin keeps crashing or won't connect
    - problem with gaim
    - empathy stays offline and won't log in
    - pidgin disconnects from my chat account
  answer: >-
    Run `pidgin -d` in a terminal, or open Help, Debug Window, to see why. Which network is it? MSN, AIM,
    Yahoo and Google Talk have closed, and Empathy is no longer maintained.

- id: pidgin-install
  questions:
    - How do I install Pidgin and its plugins?
    - get the newest gaim
    - add otr encryption to pidgin
    - is gaim the same as pidgin
  answer: >-
    Run `sudo apt install pidgin`; Gaim is its old name. Add-ons such as `pidgin-otr` and
    `pidgin-plugin-pack` are separate packages, which you turn on under Tools, Plugins.

- id: skype
  questions:
    - How do I install Skype?
    - can't find skype in the repositories
    - skype crashes or won't work on ubuntu
    - skype deb says wrong architecture
  answer: >-
    Skype was retired in May 2025, so its Linux app no longer works. Sign in at teams.microsoft.com with the
    same account, or use Zoom, Signal or Jitsi.

- id: video-calls
  questions:
    - What can I use for video calls?
    - video conferencing with screen sharing on linux
    - webcam chat with family from ubuntu
    - voice chat app that works with windows users
  answer: >-
    Jitsi Meet (meet.jit.si) and Google Meet run in the browser with nothing to install. Zoom, Signal and
    Discord have Linux apps.

- id: call-mic
  questions:
    - People can't hear me in calls
    - microphone doesn't work in skype or zoom
    - mic records fine but not in discord
  answer: >-
    During a call, open `pavucontrol` and choose the right microphone for that app on the Recording tab.
    Check the app's own audio settings too. Does the input meter move in Settings, Sound?

- id: voip-sip
  questions:
    - Is there a VoIP softphone for Ubuntu?
    - sip client to call landlines
    - ekiga replacement
  answer: >-
    Install `linphone-desktop` or `twinkle`; Ekiga is discontinued. Calls to ordinary phones need an account
    with a SIP provider, which is usually paid.

- id: teamspeak
  questions:
    - How do I install TeamSpeak?
    - ventrilo or mumble on linux
    - voice chat for gaming on ubuntu
  answer: >-
    Download the Linux client from teamspeak.com, make the `.run` file executable and run it without sudo.
    Mumble is an open alternative: `sudo apt install mumble`.

- id: social-client
  questions:
    - Is there a Twitter or Mastodon client for Ubuntu?
    - install tweetdeck on linux
    - gwibber facebook feed doesn't update
  answer: >-
    Use the websites for X (Twitter) and Facebook, which have shut out apps such as Gwibber and Hotot. For
    Mastodon, install Tuba from Flathub.

- id: irc-join
  questions:
    - How do I join another IRC channel?
    - new to irc, what are the basic commands
    - add a channel or server in xchat
    - connect to a different irc network
  answer: >-
    Type `/join #channel` in the message box. `/server irc.libera.chat` connects to a network, `/nick name`
    renames you, `/msg nick text` is private and `/part` leaves.

- id: irc-register
  questions:
    - How do I register my IRC nickname?
    - channel says I need to be identified with services
    - can't join or speak in a channel, it's invite only
    - I keep getting sent to an unregged channel
  answer: >-
    On Libera.Chat, send `/msg NickServ REGISTER password you@example.com` and follow the email. Later, log
    in with `/msg NickServ IDENTIFY password`. Many channels refuse unregistered users; ask in `#libera` if
    stuck.

- id: irc-sasl
  questions:
    - How do I identify to NickServ automatically?
    - set up sasl in my irc client
    - make xchat log in before joining channels
    - irc server says I need sasl or ssl
  answer: >-
    Use SASL: in HexChat's Network List, edit the network, turn on SSL, choose the SASL login method and
    enter your account and password. libera.chat/guides/sasl covers other clients.

- id: irc-autojoin
  questions:
    - How do I join IRC channels automatically?
    - autojoin rooms when xchat starts
    - irssi connect to my channels at startup
  answer: >-
    In HexChat, right-click the channel's tab and tick Autojoin. In irssi, run `/channel add -auto #ubuntu
    NETWORK`, then `/save`.

- id: irc-hide-joins
  questions:
    - How do I hide join and part messages on IRC?
    - turn off quit spam in xchat
    - irssi ignore joins and leaves
  answer: >-
    In HexChat, right-click the channel's tab and choose Settings, Hide Join/Part Messages. In irssi, run
    `/ignore * JOINS PARTS QUITS`.

- id: irssi-basics
  questions:
    - How do I use irssi?
    - switch or close windows in irssi
    - any irssi users here
    - search the scrollback in irssi
    - irc from the console
  answer: >-
    Use `/connect irc.libera.chat` and `/join #ubuntu`; Alt plus a number switches windows, `/wc` closes one
    and `/lastlog word` searches. irssi.org has guides. What would you like it to do?

- id: xchat-help
  questions:
    - Can you help with XChat or HexChat?
    - xchat is missing from the repos
    - where are xchat's settings, logs and plugins
    - can I get mirc on ubuntu
  answer: >-
    Use HexChat (`sudo apt install hexchat`), XChat's successor and the closest to mIRC. Options are under
    Settings, Preferences, and logs and add-ons in `~/.config/hexchat`. What do you want to change?

- id: irc-bouncer
  questions:
    - How do I stay connected to IRC when I'm away?
    - help configuring znc
    - set up an irc bouncer
  answer: >-
    Install `znc` on an always-on machine, run `znc --makeconf` as a normal user, and point your client at
    it. Running `irssi` inside `tmux` is a simpler way.

- id: irc-cloak
  questions:
    - How do I hide my IP address on IRC?
    - get a hostname cloak
    - everyone can see my address in whois
  answer: >-
    Register your nickname, then join `#libera-cloak` on Libera.Chat and send `!cloakme`. Log in with SASL
    so that it applies at once. A cloak isn't full anonymity.

- id: irc-own-channel
  questions:
    - How do I create my own IRC channel?
    - register a public irc room
    - become operator of a new channel
  answer: >-
    Join an unused name, as in `/join ##mytopic`, and you become its operator. With a registered nickname,
    keep it with `/msg ChanServ REGISTER ##mytopic`.

- id: irc-dcc
  questions:
    - Why do DCC transfers fail?
    - can't send or accept files in xchat
    - irc file transfer never starts
  answer: >-
    The sender must be reachable: set a DCC port range in the client's file transfer settings, forward it on
    the router and allow it in the firewall. A download link is usually easier.

- id: irc-find-user
  questions:
    - How do I find someone on IRC?
    - check whether a nick is online
    - leave a message for an irc user who's offline
  answer: >-
    Type `/whois nick` to see whether they are connected. `/msg NickServ INFO nick` shows when they were
    last seen, and `/msg MemoServ SEND nick text` leaves a note.

- id: fax
  questions:
    - Is there a fax program for Ubuntu?
    - send a fax from linux
    - fax software for my modem
  answer: >-
    With a real fax modem, use `efax-gtk`, or HylaFAX for an office. HP all-in-ones can fax through `hplip`.
    Otherwise use an online fax service.

- id: irc-change-nick
  questions:
    - How do I change my IRC nickname?
    - command to switch nick in this chat
    - /nick says the nickname is already in use
    - I'm stuck as Guest1234 and want another name on irc
  answer: >-
    Type `/nick NEWNAME` in your IRC client. If nothing changes, the name is taken or reserved, or a channel
    has muted you; the server tab gives the reason.

- id: irc-address-someone
  questions:
    - How do I address a message to one person in an IRC channel?
    - does everybody type out nicks by hand when replying
    - how do you make your lines show up red for me in this chat
    - autocomplete a nickname on irc
    - why are some messages in the channel highlighted
  answer: >-
    Type the first letters of their nickname and press Tab to complete it, then write your message. Their
    client highlights lines that contain their name, often in red, and everyone else still sees them.

- id: irc-private-message
  questions:
    - How do I send a private message on IRC?
    - how to pm another user in this chat
    - whisper to one nick on irc
    - open a query window with somebody
  answer: >-
    Type `/msg NICK your text`, or `/query NICK` to open a separate conversation. Ask the person first, and
    note that many accept private messages only from registered nicknames.

- id: irc-action
  questions:
    - How do I write an action on IRC?
    - how do people make chat lines that start with a star and their nick
    - talk in the third person on irc
    - what does /me do
  answer: >-
    Start the line with `/me`. Typing `/me waves` appears in the channel as a star, your nickname and the
    word waves.

- id: irc-password-reset
  questions:
    - How do I reset my NickServ password?
    - forgot the password of my irc nick
    - nickserv says invalid password for my own account
    - recover a registered libera or freenode nickname
  answer: >-
    On Libera.Chat, type `/msg NickServ SENDPASS ACCOUNT` and follow the instructions sent to your
    registered email address. If that fails, ask the staff in `#libera`.

- id: irc-cannot-connect
  questions:
    - Why can't my IRC client connect?
    - webchat works but hexchat times out connecting to the network
    - is the freenode server down, I can't get on
    - irc connection refused on port 6667
  answer: >-
    Try `irc.libera.chat` on port 6697 with TLS turned on, since many networks block port 6667 and Ubuntu
    left freenode in 2021. What does the server tab say? Some addresses must log in with SASL.

- id: irc-tls
  questions:
    - How do I connect to IRC with SSL?
    - irc client hangs as soon as I tick use ssl
    - which port is encrypted irc on
    - secure connection to libera in konversation or irssi
  answer: >-
    Change the port to 6697 as well as ticking SSL or TLS; the plain port, 6667, does not speak it. In
    irssi, use `/connect -tls irc.libera.chat 6697`.

- id: irc-networks
  questions:
    - Which IRC network are the Ubuntu channels on?
    - is irc.ubuntu.com the same as freenode
    - "what is the irc address of #ubuntu"
    - switch my irc client to a different server
  answer: >-
    Ubuntu's channels are on Libera.Chat, having left freenode in 2021: type `/server irc.libera.chat`, then
    `/join #ubuntu`. The name `irc.ubuntu.com` was only an alias for the network. Ubuntu also has rooms on
    Matrix.

- id: irc-ignore
  questions:
    - How do I ignore someone on IRC?
    - block a nick who keeps messaging me
    - hide everything one user says in the channel
    - silence a bot's messages in my irc client
  answer: >-
    Type `/ignore NICK` in irssi, or `/ignore NICK!*@* ALL` in HexChat. In Pidgin, right-click the name and
    choose Ignore or Block. On Libera.Chat, `/mode YOURNICK +R` blocks private messages from unregistered
    users.

- id: irssi-highlights
  questions:
    - How do I get alerted when someone says my name in irssi?
    - irssi doesn't beep or flash on hilight
    - find the last line that mentioned my nick in irssi
    - terminal bell for irssi private messages
  answer: >-
    Type `/set beep_msg_level MSGS HILIGHT` and `/save`, and turn on the bell in your terminal's
    preferences. `/lastlog -hilight` lists the lines in the current window that mentioned you.

- id: irc-leave
  questions:
    - How do I leave an IRC channel or quit?
    - command to exit my text mode irc client
    - close one channel window in irssi
    - disconnect from this chat server
  answer: >-
    Type `/part` to leave the current channel, or `/quit` to disconnect, which also closes most terminal
    clients. In irssi, `/window close` closes one window.

- id: irc-marker-line
  questions:
    - What is the red line across my IRC window?
    - horizontal line in the middle of the xchat conversation
    - remove the marker line in hexchat
    - why does a rule appear between chat messages
  answer: >-
    The red line is the marker line, which shows where you stopped reading when you last left the window. In
    HexChat, turn it off with `/set text_show_marker off`.

- id: irc-ident
  questions:
    - What does "No Ident response" mean on IRC?
    - do I need identd to use irc
    - tilde or n= in front of my irc username
    - get ident working behind a router
  answer: >-
    A missing ident response is harmless: the server asked your computer for your user name and got no
    reply, so it marks the name, usually with `~`. If a network insists, install `oidentd` and forward TCP
    port 113.

- id: irc-bots-idlers
  questions:
    - What are the bots in an IRC channel for?
    - what does floodbot do
    - why are a thousand nicks in the channel when few talk
    - are all these silent irc users bots
  answer: >-
    Channel bots answer stock questions, keep logs and mute floods; FloodBot did the last of those in
    `#ubuntu`. Most silent nicknames are people who stay connected and read later.

- id: irc-netsplit
  questions:
    - What is a netsplit?
    - hundreds of people just quit the channel at once
    - what does *.net *.split mean
    - everyone left irc and then rejoined together
  answer: >-
    A netsplit happens when two servers of an IRC network lose their link, so everyone on the other side
    seems to quit. It normally heals within minutes, and you need do nothing.

- id: irc-banned
  questions:
    - Why can't I join or speak in an IRC channel?
    - cannot send to channel
    - irc says I'm banned but I did nothing
    - "how do I get unbanned from #ubuntu"
  answer: >-
    Identify with NickServ first, as many channels admit only registered nicknames. A ban can also cover a
    whole address range; ask the channel's operators politely, in `#ubuntu-ops` for Ubuntu's channels.

- id: chat-logs-location
  questions:
    - Where does my chat program save conversations?
    - pidgin log folder
    - find old hexchat logs
    - turn on logging in irssi
  answer: >-
    Pidgin uses `~/.purple/logs`, HexChat `~/.config/hexchat/logs` and irssi `~/irclogs`. Logging must be
    turned on first, in the preferences or with `/set autolog on` in irssi.

- id: chat-now-playing
  questions:
    - How do I show the song I'm playing in chat?
    - now playing script for irc
    - put the current rhythmbox track in my pidgin status
    - print the playing track's title from a script
  answer: >-
    Install `playerctl`; `playerctl metadata title` prints the current track from most players. Send it with
    `/exec -o playerctl metadata title` in irssi or HexChat, or use it in a status script.

- id: pidgin-notifications
  questions:
    - How do I get popups for new messages in Pidgin?
    - gaim should tell me when a buddy signs on
    - messenger window doesn't flash on a new message
    - incoming instant messages go unnoticed
  answer: >-
    Open Tools, Plugins and enable Message Notification, which can flash or raise the window. For an alert
    when one person comes online, right-click them and choose Add Buddy Pounce.

- id: pidgin-saved-password
  questions:
    - How do I see a password that I saved in Pidgin?
    - forgot my messenger password but gaim still logs in
    - where does pidgin store account settings
    - are pidgin passwords encrypted
  answer: >-
    Look in `~/.purple/accounts.xml`, where Pidgin keeps your accounts and remembered passwords as plain
    text. Its predecessor Gaim used `~/.gaim`. Keep that file private.

- id: empathy-trouble
  questions:
    - Can you help with the Empathy messenger?
    - empathy won't connect to my accounts
    - where is the empathy contact list
    - empathy lacks a setting that I need
  answer: >-
    Try the same account in `pidgin` or `gajim`, which have more settings, including proxies and blocking;
    Empathy is no longer developed. On old releases, running `empathy` reopens its contact list. Which chat
    service is it?

- id: lan-chat
  questions:
    - How do I chat with other computers on my LAN?
    - local network messenger without accounts
    - send a message to another pc in the office
    - serverless instant messaging at home
  answer: >-
    Install `pidgin` on each computer and add a Bonjour account, which finds the others on the same network
    with no server or sign-up. `iptux` is another LAN messenger.

- id: matrix-client
  questions:
    - How do I use Matrix chat on Ubuntu?
    - install element messenger
    - native matrix client for linux
    - join the ubuntu matrix rooms
  answer: >-
    Use Element in a browser at https://app.element.io, or install a native client with `sudo apt install
    nheko`. An account on any public Matrix server can join rooms on others.

- id: mail-alert-sound
  questions:
    - How do I change the new mail sound?
    - thunderbird's alert tone is annoying
    - where can I find a gentle sound for incoming email
    - play my own wav when a message arrives
  answer: >-
    In Thunderbird, open Settings, General, Incoming Mails and choose your own sound file. There are short,
    quiet ones under `/usr/share/sounds`, and many more at freesound.org.

- id: mail-auto-reply
  questions:
    - How do I set up an automatic email reply?
    - out of office message in evolution
    - thunderbird vacation responder
    - auto answer mail while I'm away
  answer: >-
    Set it in your mail provider's web settings, usually called vacation or out of office, so it works while
    your computer is off. Thunderbird's filters can also Reply with Template, but only while it is running.

- id: mail-notifier
  questions:
    - How do I get notified of new email?
    - panel applet that checks gmail
    - unread mail count in the tray
    - keep thunderbird minimised to the system tray
  answer: >-
    Thunderbird notifies you while it is running, and `geary` can watch for mail in the background. Gmail
    has desktop notifications in its web settings. `birdtray` puts Thunderbird's unread count in the tray,
    but hiding the window there needs Xorg.

- id: mail-archive
  questions:
    - How do I archive old email?
    - move last year's messages out of my inbox in kmail
    - thunderbird mailbox is getting huge
    - keep old imap mail on my own disk
  answer: >-
    In Thunderbird, select the messages and press A; the account's Copies & Folders settings can point the
    archive at Local Folders. In KMail, right-click a folder and choose Archive Folder.

- id: mail-encrypt
  questions:
    - How do I encrypt or sign email?
    - use pgp in thunderbird
    - what replaced enigmail
    - send gpg encrypted mail from my client
  answer: >-
    Thunderbird has OpenPGP built in, replacing Enigmail: open Account Settings, End-to-End Encryption and
    add a key. To encrypt a message, you also need the recipient's public key.

- id: mail-odd-attachments
  questions:
    - How do I open winmail.dat or an .eml file?
    - attachment from outlook arrives as winmail.dat
    - read a saved eml message
    - open an outlook .msg file on linux
  answer: >-
    Install `tnef` and run `tnef winmail.dat` to unpack the real attachments. Thunderbird opens `.eml`
    files, and `msgconvert` from `libemail-outlook-message-perl` turns `.msg` files into that format.

- id: mailing-list-use
  questions:
    - How do I join a mailing list?
    - subscribe to ubuntu-users by email
    - do I need a special program to read mailing lists
    - unsubscribe from an ubuntu list
  answer: >-
    Enter your address on the list's web page, at https://lists.ubuntu.com for Ubuntu's, and confirm the
    email. Posts then arrive as ordinary mail in any client. The same page lets you unsubscribe.
