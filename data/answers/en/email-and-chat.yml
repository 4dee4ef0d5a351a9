- id: thunderbird-trouble
  questions:
    - Can you help with a Thunderbird problem?
    - thunderbird crashes or hangs
    - anyone use thunderbird, it's misbehaving
    - thunderbird add-on broke after updating
  answer: >-
    Close it and run `thunderbird --safe-mode` to rule out add-ons. If one folder is wrong, right-click it
    and choose Properties, Repair Folder. What happens, and with which kind of account?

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
