- id: ask-anyone-help
  questions:
    - Can you give me a hand?
    - hi all, I need a bit of help
    - is someone free to assist me for a minute
    - pls help, anybody
    - could somebody give me a hand please
  answer: >-
    Go ahead and describe it in one message: what you are trying to do, what happens instead, the exact
    error and your Ubuntu version.

- id: ask-permission
  questions:
    - May I ask a question?
    - I've got a quick question about ubuntu
    - mind if I ask something, it's probably a dumb one
    - hello, newbie question coming up
    - got a couple of linux questions if that's ok
  answer: >-
    Yes, just ask. Put the whole question in one message, with your Ubuntu version and any error text.

- id: ask-have-problem
  questions:
    - I have a problem with Ubuntu
    - hey guys, I've run into an issue
    - something weird is going on with my ubuntu machine
    - having some trouble with my laptop, need a solution
    - my linux box is acting up and I don't know where to begin
    - my computer is broken
  answer: >-
    Tell me what goes wrong: what you did, what you expected and the exact message. Did it start after an
    update or another change, and which Ubuntu version is it?

- id: ask-expert
  questions:
    - Can you answer a hard Linux question?
    - any ubuntu gurus around
    - I need an expert who really knows linux
    - who here has lots of experience with ubuntu
    - looking for someone knowledgeable to answer a hard one
    - Is anyone here good with Linux?
  answer: >-
    Ask the question itself and I'll try it. Include what you want to do, what you have tried and the exact
    error.

- id: ask-anyone-uses
  questions:
    - Can I ask about a particular program?
    - anybody have experience with this software on ubuntu
    - is someone familiar with this package, I have a question on it
    - has anyone managed to get this app working
    - anyone else running this ubuntu release
    - Does anyone here use this program?
  answer: >-
    What do you need to know about it? Say which version you have, how you installed it and what goes wrong,
    with the exact error if there is one.

- id: ask-anyone-there
  questions:
    - Did my message come through?
    - anyone around to answer questions
    - hello, is someone awake in this channel
    - can anybody see my messages
    - so quiet, anyone online
    - Is anybody here?
  answer: >-
    Your message came through. Ask your Ubuntu question, with as much detail as you have.

- id: ask-newcomer
  questions:
    - I'm new and need some help
    - total noob here, can somebody guide me
    - just installed ubuntu and could use a hand
    - first time on linux, please be patient with me
    - hi, I'm a beginner and a bit lost
  answer: >-
    Welcome! What would you like to do first? Describe it in your own words. The Help app and
    help.ubuntu.com also cover the basics step by step.

- id: ask-urgent
  questions:
    - I need help urgently
    - emergency, please help me fast
    - HELP I broke my ubuntu
    - I'm desperate, been stuck on this linux problem for days
  answer: >-
    Tell me what happened and what is on the screen now, word for word. Does the computer still start? Hold
    off reinstalling or formatting until your files are backed up.

- id: ask-no-answer
  questions:
    - What if my question gets no answer?
    - so does anyone have any ideas on my issue
    - still no help, can I repeat my question
    - did anyone see what I asked earlier
    - no one knows a solution then
    - Why is nobody answering my question?
  answer: >-
    Please repeat it in one message, with the exact error and what you have tried. If it stays unanswered,
    post it on askubuntu.com, where more people will see it.

- id: ask-which-steps
  questions:
    - Can you explain that step by step?
    - sorry, I'm new, how do I do that
    - I don't understand those instructions
    - not sure what that is or where to type it
  answer: >-
    Which step are you stuck on, and what are you trying to achieve? Commands go in a terminal, which
    Ctrl+Alt+T opens; tell me what it prints.

- id: ask-not-working
  questions:
    - It doesn't work, what should I do?
    - tried that and it still fails
    - I get an error, can somebody help
    - followed a guide but it's not working
    - how do I fix this error
    - that didn't work
    - didn't help
    - I already did that
    - still the same error
  answer: >-
    What exactly happens? Give the command or steps that you used and the full error text, plus your Ubuntu
    version from `lsb_release -d`.

- id: advice-safe
  questions:
    - Is that safe?
    - will that break anything?
    - is it safe to run that command
    - is that a bad idea?
    - is there any risk in doing that
  answer: >-
    I can't see your machine, so I can't promise that. An answer that can lose data should say so in its
    first sentence: reread it, along with any other warning. Check every file, disk and package name, read
    what a command lists before you confirm, and back up first.

- id: advice-lose-files
  questions:
    - Will I lose my files?
    - will that delete my data
    - does that erase anything
    - are my files safe if I do this
    - should I back up before doing that
  answer: >-
    Reread the answer's first sentence, which should say so if it can lose data. Formatting, partitioning,
    reinstalling and deleting can all destroy files for good. I can't see your machine, so check the disk
    and file names, and copy anything important to another drive first.

- id: advice-explain-command
  questions:
    - What does that command do?
    - explain the command that you gave me
    - what do those options mean
    - I don't understand that command
    - what does that flag do
  answer: >-
    I can't take a command apart, but you can ask me about it by name, as in "what does apt purge do". `man
    NAME`, with the command's name, explains each option: type `/` and the option to search, and q to quit.
    A leading `sudo` runs it as administrator.

- id: advice-placeholder
  questions:
    - Is NAME in a command a placeholder?
    - do I type NAME literally
    - what do I put instead of the word in capitals
    - who is alice in that command
    - what should I replace FILE, PID or VERSION with
    - is MyNetwork or myapp just an example
    - what is sdX1 or NAME, a placeholder?
  answer: >-
    Words in capitals, such as `NAME`, `FILE` and `PID`, and examples such as `alice`, `myapp`, `MyNetwork` and
    `/path/to/file` are placeholders: put your own in their place. So is `/dev/sdX1`; `lsblk` shows your real
    disks. Type variables such as `$USER`, keywords such as `ALL` in sudoers, and setting names before an `=`,
    as they are.

- id: ask-paste-link
  questions:
    - Can you read a link to my log or paste?
    - "here's my problem: http://pastebin.com/ any ideas"
    - what do these errors mean https://paste.ubuntu.com/p/
    - my log is at https://termbin.com/ please have a look
    - I put the output on pastebin, now what
    - Can someone look at this paste? http://paste.ubuntu.com/
  answer: >-
    I can't open links, so paste the few lines around the first error here, and say which command produced
    them and what you were trying to do.

- id: ask-forum-link
  questions:
    - Can you read a forum post for me?
    - my issue is described at http://ubuntuforums.org/showthread.php
    - please see my question on stackoverflow.com
    - I have the same trouble as in this thread, link here
    - Can you help with this forum post? https://askubuntu.com/questions/
  answer: >-
    I can't open links. Sum up the problem in a sentence or two, with the exact error and which of the
    suggested fixes you have tried.

- id: ask-screenshot-link
  questions:
    - Can you look at a screenshot?
    - see the picture of my error http://i.imgur.com/screenshot.png
    - here is a pic of what my desktop does http://imageshack.us/
    - can I send you a photo of the error message
    - What is wrong in this screenshot? https://imgur.com/
  answer: >-
    I can't see images. Type out the message on the screen, or describe what looks wrong and which program
    it is in.

- id: ask-private
  questions:
    - Should I let someone fix my computer remotely?
    - pm me if you can help
    - could somebody remote into my pc and fix ubuntu for me
    - anyone willing to call and walk me through it
    - Can someone help me in private?
  answer: >-
    I can't call you or connect to your computer, but you can describe the problem here. Don't give
    strangers remote access or passwords; in public channels, others can also catch bad advice.

- id: ask-right-place
  questions:
    - Is this the right place for Ubuntu support?
    - is this the help channel
    - what is this chat room for
    - ok to ask general linux questions in here
    - not sure this is the proper channel for my question
  answer: >-
    You can ask Ubuntu and general Linux questions here, so go ahead. For human volunteers, try
    askubuntu.com, discourse.ubuntu.com or `#ubuntu` on Libera.Chat.

- id: bot-about
  questions:
    - How does this chatbot work?
    - how do you work
    - what is cueword
    - who made you
    - where do your answers come from
  answer: >-
    I'm Cueword, a small program that runs on your own or your organisation's server. I match your question
    to stored answers about Ubuntu, which a language model wrote. A reply marked Generated comes from my own
    small model instead, and is less reliable.

- id: bot-chatgpt
  questions:
    - Are you ChatGPT?
    - what model are you
    - are you an llm
    - is this gpt, claude or gemini
    - which ai is behind this chat
  answer: >-
    I'm Cueword, not ChatGPT or any other large language model. I'm a small program on your own or your
    organisation's server, and answer Ubuntu questions from stored, model-written answers.

- id: bot-topics
  questions:
    - What topics do you know?
    - what should I ask
    - give me some example questions
    - what can you help me with
    - what do you know about
  answer: >-
    I know everyday Ubuntu 22.04 and 24.04: installing, updates, boot trouble, disks, files, networks,
    sound, graphics, the desktop, the terminal, servers and developer tools. Try "how do I free up disk
    space?" or "my wifi keeps dropping", or paste an error message.

- id: bot-trust
  questions:
    - Can I trust your answers?
    - are you sure
    - how accurate are you
    - could you be wrong
    - has anyone checked these answers
  answer: >-
    I can be wrong. My stored answers were written by a language model, and no person has reviewed or tried
    them; I can also pick one that doesn't fit your question. Read a command before you run it, and back up
    before anything risky.

- id: bot-no-access
  questions:
    - Can you run commands on my computer?
    - can you see my screen or my files
    - just fix it for me
    - do you have access to my machine
    - is this chat a terminal
  answer: >-
    I can't run commands, or see or change anything on your computer. Open a terminal with Ctrl+Alt+T, run
    the command yourself, and paste any error here, leaving out passwords.

- id: bot-privacy
  questions:
    - Is this chat private?
    - do you store my messages
    - who can read this conversation
    - is what I type here sent to the cloud
    - do you keep a record of our chat
  answer: >-
    Chat conversations are kept in the database of the server that runs me, your own or your organisation's,
    and whoever manages it can read or export them. You can delete yours from the chat page's sidebar. Don't
    type passwords or keys here.

- id: bot-delete-chat
  questions:
    - How do I delete this conversation?
    - clear my chat history with you
    - forget what I told you
    - I pasted my password in this chat
  answer: >-
    Delete the conversation in the chat page's sidebar, which removes it from the server's database, though
    not from any earlier backup or export. If it held a password or key, change that too.

- id: bot-test
  questions:
    - Is this chat working?
    - test
    - testing 123
    - hello world
    - just testing the bot
  answer: >-
    Your message came through. I'm Cueword, and I answer Ubuntu questions; try "how do I update my system?"

- id: bot-joke
  questions:
    - Can you tell me a joke?
    - tell me a joke
    - say something funny
    - know any linux jokes
    - make me laugh
  answer: >-
    Why did the admin stay indoors? Someone had to keep the Windows closed. That is my only joke; I'm better
    at Ubuntu questions.

- id: bot-write-code
  questions:
    - Can you write a program for me?
    - write a python function to sort a list
    - write some code for me
    - debug my source code
    - do my programming homework
  answer: >-
    I can't write or review code, as I answer from stored text. I can help with installing compilers and
    languages on Ubuntu, their common errors and shell script basics. For code itself, try
    stackoverflow.com.

- id: bot-complaint
  questions:
    - Why aren't your answers helping?
    - this is useless
    - you're not helping
    - stupid bot
    - how do I report a bad answer
  answer: >-
    Sorry. I do best with one problem at a time, in a full sentence or as the exact error. A thumbs-down and
    a correction on the chat page are saved for whoever runs me. For a person's help, try askubuntu.com.

- id: ubuntu-complaint
  questions:
    - Why is Ubuntu so frustrating?
    - linux sucks, nothing ever works
    - I'm about to give up on ubuntu and go back to windows
    - this OS is way too hard, I hate it
    - ubuntu is so buggy lately
  answer: >-
    Sorry that it's giving you trouble. What is the one thing that bothers you most? Tell me what happens,
    and on which Ubuntu version, and we can start there.

- id: ubuntu-feedback
  questions:
    - Where can I suggest a feature for Ubuntu?
    - where do I send feedback about ubuntu's design
    - how to file a wishlist request for a package
    - who do I complain to about usability in ubuntu
  answer: >-
    Post ideas on discourse.ubuntu.com. For one program, file a wishlist report with `ubuntu-bug PACKAGE`,
    or better, in that project's own tracker.

- id: bug-known
  questions:
    - How do I check whether a bug is already known?
    - can anyone confirm this bug
    - is anybody else seeing this since the last update
    - I think I found a bug but I'm not sure
    - how do I follow a bug on launchpad
  answer: >-
    Search bugs.launchpad.net/ubuntu for the exact error, and mark a matching report as affecting you.
    Otherwise file it with `ubuntu-bug PACKAGE`. Which program is it, and what steps trigger it?

- id: contact-maintainer
  questions:
    - Who do I ask to get a package updated in Ubuntu?
    - reach the team behind a ppa
    - where do ubuntu developers hang out
  answer: >-
    File a report with `ubuntu-bug PACKAGE`, which reaches those who look after it; `apt show PACKAGE` names
    the maintainer. For a PPA, use the contact link on its owner's Launchpad page.

- id: find-channel
  questions:
    - How do I find an IRC channel for a program?
    - which irc room should I ask this in
    - know a better channel for my question
    - is there a separate ubuntu channel for servers, arm or ppc
    - how do I search for irc channels
    - Is there a channel for a particular topic or program?
  answer: >-
    On Libera.Chat, search by topic with `/msg alis LIST keyword`, then `/join #name`. Most projects name
    their chat or forum on their website. What is the subject?

- id: programming-channel
  questions:
    - Where can I ask programming questions?
    - is there a chat room for c++ or java help
    - good irc channel for python or php
    - where do I get help with bash scripting
  answer: >-
    Try the language's channel on Libera.Chat, such as `#python`, `#c`, `#java`, `#php` or `#bash`; many
    need a registered nickname. Stack Overflow suits questions with a short code example.

- id: offtopic-channel
  questions:
    - Where can I chat about things other than support?
    - is there an ubuntu channel for general chit-chat
    - offtopic irc room for linux talk
    - channel to discuss which distro to pick
  answer: >-
    Join `#ubuntu-offtopic` on Libera.Chat for casual talk, or `#linux` for Linux in general. `#ubuntu` is
    kept for support questions.

- id: other-distro-help
  questions:
    - Can I get help with another distribution here?
    - I'm on linux mint, can I ask anyway
    - is there a support channel for kali or backtrack
    - centos or fedora question, their channel is dead
    - need help installing arch linux
  answer: >-
    Each distribution's own community knows it best: forums.linuxmint.com, forums.kali.org,
    wiki.archlinux.org, or `#debian` and `#fedora` on Libera.Chat. Ask anyway if you like, but my answers
    assume Ubuntu.

- id: development-release-help
  questions:
    - Where do I get help with the Ubuntu beta?
    - "what happened to #ubuntu+1"
    - channel for the unreleased development version
    - where can I talk about the next ubuntu alpha
  answer: >-
    Ask on discourse.ubuntu.com or in `#ubuntu-next` on Libera.Chat, which replaced `#ubuntu+1`. Report what
    breaks with `ubuntu-bug PACKAGE`.

- id: ubuntu-books
  questions:
    - Is there a good book for learning Linux?
    - recommend a website or tutorial to learn ubuntu
    - beginner's manual for ubuntu as a pdf
    - where is the ubuntu documentation
    - I want to learn linux properly, any guides or videos
  answer: >-
    Read The Linux Command Line, free at linuxcommand.org. The official desktop guide is at help.ubuntu.com,
    and ubuntu.com/tutorials has step-by-step lessons.

- id: ubuntu-news
  questions:
    - Where can I follow Ubuntu news?
    - good linux and open source news sites
    - how do I keep track of what's coming in ubuntu
  answer: >-
    Read the Ubuntu Weekly Newsletter and announcements on discourse.ubuntu.com. omgubuntu.co.uk covers the
    desktop, and lwn.net covers Linux in depth.

- id: paid-support
  questions:
    - Is there official paid support for Ubuntu?
    - "are the helpers in #ubuntu staff or volunteers"
    - can I talk to a canonical support engineer
    - ubuntu tech support phone number
  answer: >-
    Canonical sells support through ubuntu.com/support. The forums and chat channels are run by volunteers,
    and are free.

- id: irc-logs
  questions:
    - Where are the Ubuntu IRC logs?
    - "I lost the answer someone gave me in #ubuntu yesterday"
    - is the ubuntu channel archived anywhere
  answer: >-
    Ubuntu's IRC logs are at irclogs.ubuntu.com, sorted by date and channel. Open the day's `#ubuntu` file
    and search for your nickname.

- id: irc-bot-factoids
  questions:
    - How do I use ubottu on Ubuntu's IRC channel?
    - "what are the ! commands people type in #ubuntu"
    - how do I query or suggest an ubottu factoid
    - How do I use the bot in the Ubuntu channel?
  answer: >-
    In `#ubuntu`, type `!` and a keyword, such as `!grub`, for the bot's note on it, or `/msg ubottu grub`
    to try it privately. With me, just ask in plain words.

- id: help-spanish
  questions:
    - ¿Alguien habla español?
    - hola, necesito ayuda con ubuntu
    - alguien me puede ayudar por favor
    - is there a spanish ubuntu channel
    - buenas, tengo un problema, hay canal en castellano
    - hola
  answer: >-
    Para ayuda en español, entra en `#ubuntu-es` en Libera.Chat con `/join #ubuntu-es`. Or describe the
    problem here in English.

- id: help-portuguese
  questions:
    - Alguém fala português?
    - olá, preciso de ajuda com o ubuntu
    - tem algum brasileiro aqui, qual o canal br
    - I'm brazilian, is there ubuntu help in portuguese
    - boa noite, alguem pode me ajudar
  answer: >-
    Para ajuda em português, entre em `#ubuntu-br` ou `#ubuntu-pt` no Libera.Chat, com `/join #ubuntu-br`.
    Or describe the problem here in English.

- id: help-french
  questions:
    - Quelqu'un parle français ?
    - bonjour, j'ai besoin d'aide avec ubuntu
    - salut, j'ai un problème, pouvez-vous m'aider
    - is there a french ubuntu channel
    - il y a un salon en francais
  answer: >-
    Pour de l'aide en français, allez sur forum.ubuntu-fr.org ou rejoignez `#ubuntu-fr` sur Libera.Chat. Or
    describe the problem here in English.

- id: help-german
  questions:
    - Spricht hier jemand Deutsch?
    - hallo, ich brauche Hilfe mit Ubuntu
    - kann mir bitte jemand helfen, ich habe ein Problem
    - does anybody speak german, or is there a german channel
  answer: >-
    Hilfe auf Deutsch gibt es auf ubuntuusers.de und in `#ubuntu-de` auf Libera.Chat. Or describe the
    problem here in English.

- id: help-italian
  questions:
    - Qualcuno parla italiano?
    - ciao, ho bisogno di aiuto con ubuntu
    - buonasera, c'è un canale italiano
    - where is the italian ubuntu chat
  answer: >-
    Per aiuto in italiano, vai su forum.ubuntu-it.org oppure entra in `#ubuntu-it` su Libera.Chat. Or
    describe the problem here in English.

- id: help-russian
  questions:
    - Кто-нибудь говорит по-русски?
    - привет, нужна помощь с убунту
    - помогите пожалуйста, тут есть русские
    - is there a russian ubuntu channel
  answer: >-
    Помощь на русском языке есть на forum.ubuntu.ru и в канале `#ubuntu-ru` на Libera.Chat. Or describe the
    problem here in English.

- id: help-dutch
  questions:
    - Spreekt hier iemand Nederlands?
    - hoi, kan iemand mij helpen met ubuntu
    - is there a dutch or belgian ubuntu channel
  answer: >-
    Voor hulp in het Nederlands kun je terecht in `#ubuntu-nl` op Libera.Chat. Or describe the problem here
    in English.

- id: help-polish
  questions:
    - Czy ktoś mówi po polsku?
    - cześć, potrzebuję pomocy z ubuntu
    - is there a polish ubuntu channel
  answer: >-
    Pomoc po polsku znajdziesz na ubuntu.pl oraz na kanale `#ubuntu-pl` w sieci Libera.Chat. Or describe the
    problem here in English.

- id: help-turkish
  questions:
    - Türkçe bilen var mı?
    - merhaba, ubuntu için yardım lazım
    - turk var mi burada
    - is there a turkish ubuntu channel
  answer: >-
    Türkçe yardım için forum.ubuntu-tr.net adresine veya Libera.Chat'teki `#ubuntu-tr` kanalına bakın. Or
    describe the problem here in English.

- id: help-other-language
  questions:
    - Is there Ubuntu support in my language?
    - my english is bad, where can I get ubuntu help
    - how do I join the chinese, japanese or arabic ubuntu channel
    - ada yang bisa bantu ubuntu bahasa indonesia
    - find the local ubuntu community for my country
  answer: >-
    Most countries have a channel on Libera.Chat named with their code, such as `#ubuntu-cn`, `#ubuntu-jp`
    or `#ubuntu-id`; discourse.ubuntu.com lists local communities. Simple English is fine here too.
