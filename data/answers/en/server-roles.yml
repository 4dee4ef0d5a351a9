- id: server-trouble
  questions:
    - Can someone help me with my Ubuntu server?
    - having an issue on ubuntu server
    - my server stopped responding
    - something broke on my vps
  answer: >-
    Start with `systemctl --failed`, `df -h` and `sudo journalctl -p err -b`, from the console if SSH is
    down. Which service is affected, on which release, and what changed just before?

- id: server-start
  questions:
    - How do I get started with running a server?
    - is ubuntu good for a home server
    - where is the ubuntu server guide
    - turn an old pc into a server
  answer: >-
    Install the latest Ubuntu Server LTS with OpenSSH, then add only the services that you need; the guide
    is at ubuntu.com/server/docs. Ubuntu Desktop can run them all too. What should it serve?

- id: server-monitoring
  questions:
    - What can I use to monitor my servers?
    - graphs of cpu and disk over time
    - alert me when a service goes down
    - nagios or zabbix
  answer: >-
    Use `munin` for simple graphs, `monit` for alerts and restarts, or `prometheus` or Zabbix for many
    machines. For a live view, run `glances` or `htop`.

- id: server-panels
  questions:
    - Can I use Webmin or a hosting panel?
    - install webmin on ubuntu
    - free cpanel alternative
    - what is ebox or zentyal
  answer: >-
    Webmin isn't in Ubuntu's repositories but is available from webmin.com; `cockpit` is the packaged
    choice. Hosting panels such as ISPConfig, and Zentyal, formerly eBox, take over the configuration, so
    use a fresh server.

- id: mail-trouble
  questions:
    - Can someone help me with Postfix?
    - my mail server isn't delivering
    - emails from my server never arrive
    - smtp stopped working on my server
  answer: >-
    Send a test message while watching `sudo tail -f /var/log/mail.log`; `mailq` shows why mail is stuck,
    and `postconf -n` your settings. What does the log say for that message?

- id: mail-server
  questions:
    - How do I set up a mail server?
    - host email for my own domain
    - postfix, exim or sendmail
    - need smtp and imap on ubuntu
  answer: >-
    Install `postfix` for SMTP and `dovecot-imapd` for mailboxes. You also need an MX record, a fixed
    address with reverse DNS, an open port 25, and SPF and DKIM records.

- id: mail-send-only
  questions:
    - How do I let my server or PHP send email?
    - php mail() sends nothing
    - lightweight send-only mta
    - wordpress needs to send mail but not receive
  answer: >-
    Install `msmtp-mta` and put your provider's SMTP details in `/etc/msmtprc`; like the older ssmtp, it
    needs no daemon. Or install `postfix` with `inet_interfaces = loopback-only`.

- id: mail-relay
  questions:
    - How do I make Postfix send through Gmail or my provider?
    - postfix smarthost
    - port 25 is blocked so I need a relay
    - changed sasl_passwd but postfix uses the old login
  answer: >-
    In `/etc/postfix/main.cf`, set `relayhost = [smtp.example.com]:587`, `smtp_sasl_auth_enable = yes`,
    `smtp_sasl_security_options = noanonymous`, `smtp_tls_security_level = encrypt` and
    `smtp_sasl_password_maps = hash:/etc/postfix/sasl_passwd`. Put `[smtp.example.com]:587 user:password` in
    that private file, `sudo postmap` it and reload.

- id: mail-queue
  questions:
    - How do I view or clear the mail queue?
    - delete all queued postfix messages
    - thousands of emails stuck in mailq
    - empty the postfix queue
  answer: >-
    `sudo postsuper -d ALL` permanently deletes every queued message, so look with `mailq` first. `sudo
    postqueue -f` retries delivery instead.

- id: mail-queue-retry
  questions:
    - How do I retry the mail that is waiting in Postfix?
    - flush deferred mail
    - resend queued messages now
    - see why a message is stuck in the postfix queue
  answer: >-
    `mailq` lists the waiting messages and why each was deferred. Once the cause is fixed, `sudo postqueue
    -f` tries to deliver them all again.

- id: mail-marked-spam
  questions:
    - Why does mail from my server land in spam?
    - gmail rejects my server's email
    - set up spf and dkim
    - hotmail never gets messages from my postfix
  answer: >-
    Publish SPF, DKIM and DMARC records, signing with `opendkim`, and ask your host for reverse DNS that
    matches the mail server's name. Home addresses are widely blocked, so use a relay there.

- id: mail-filter
  questions:
    - How do I filter spam and viruses on my mail server?
    - scan incoming mail on postfix
    - spamassassin setup
    - too much junk reaching my server's mailboxes
  answer: >-
    Use `rspamd`, or `amavisd-new` with `spamassassin` and `clamav-daemon`, connected to Postfix. `postgrey`
    adds greylisting.

- id: mail-aliases
  questions:
    - How do I add a mailbox or forward mail on my server?
    - send root's mail to my real address
    - create an email account in postfix
    - copy incoming mail to a second address
  answer: >-
    Every Linux user has a mailbox, so `sudo adduser alice` makes one. To forward, add a line such as `root:
    you@example.com` to `/etc/aliases` and run `sudo newaliases`; separate several addresses with commas.

- id: mail-domain
  questions:
    - How do I change the domain that my server's mail comes from?
    - postfix still sends from the old hostname
    - rerun the postfix setup
    - do not list domain in BOTH mydestination and virtual_alias_domains
  answer: >-
    Run `sudo dpkg-reconfigure postfix`, or edit `/etc/mailname` and `myhostname` in `/etc/postfix/main.cf`,
    then reload. `postconf mydestination` shows the local domains, which must not also be virtual ones.

- id: mail-auth
  questions:
    - How do I let users send mail through Postfix with a login?
    - Relay access denied
    - what does sasl do
    - enable submission on port 587
  answer: >-
    Enable the `submission` service in `/etc/postfix/master.cf`, with SASL, the login layer, provided by
    Dovecot through `smtpd_sasl_type = dovecot`. Clients then use port 587 with STARTTLS. Never open
    `mynetworks` to everyone.

- id: dovecot-trouble
  questions:
    - Can someone help me with Dovecot?
    - imap login to my server fails
    - dovecot doesn't create the trash folder
    - mail is delivered but the imap inbox is empty
  answer: >-
    Check `doveconf -n` and `/var/log/mail.log`; `mail_location` must match where Postfix delivers. Test
    logins with `sudo doveadm auth test USER`. For missing folders, set `auto = subscribe` in
    `15-mailboxes.conf`.

- id: mail-terminal-client
  questions:
    - How do I read email or send attachments in the terminal?
    - console mail client
    - attach a file with the mail command
    - mutt or alpine for imap
  answer: >-
    Install `mutt` or `alpine`; both read IMAP accounts. Once sending is set up, attach a file with `mutt -s
    Subject -a file.pdf -- user@example.com < message.txt`.

- id: dns-server
  questions:
    - How do I run my own DNS server?
    - set up bind9
    - local names for the machines on my lan
    - caching nameserver
  answer: >-
    Use `dnsmasq` for a home network; it serves the names in `/etc/hosts`, and needs `bind-interfaces` and a
    `listen-address` to share port 53 with systemd-resolved. For real zones, install `bind9` and declare
    them in `/etc/bind/named.conf.local`.

- id: bind-trouble
  questions:
    - Why isn't my BIND zone working?
    - named fails to load the zone file
    - what goes in the SOA record
    - my dns server is slow or returns SERVFAIL
  answer: >-
    Run `sudo named-checkconf -z` and test with `dig @localhost example.com`. The SOA holds your name
    server's name, then the contact address. End full names with a dot, and raise the serial after each
    edit.

- id: domain-point
  questions:
    - How do I point a domain name at my server?
    - bought a domain, how to link it to my site
    - www doesn't work but the bare domain does
    - add a subdomain in dns
  answer: >-
    At your registrar or DNS host, add an A record with the server's public address and a CNAME for `www`.
    Check with `dig +short example.com`, and add both names to your web server's site.

- id: dhcp-server
  questions:
    - How do I set up a DHCP server?
    - hand out ip addresses from ubuntu
    - isc-dhcp-server won't start
    - clients get no lease from my dhcp server
  answer: >-
    Give the interface a static address, then install `dnsmasq` and set `dhcp-range`, or use
    `isc-dhcp-server` with a matching `subnet` in `/etc/dhcp/dhcpd.conf`. Turn off any other DHCP server on
    that network.

- id: proxy-server
  questions:
    - How do I set up a proxy server?
    - configure squid
    - caching web proxy for my lan
    - squid says access denied
  answer: >-
    Install `squid`, add `http_access allow localnet` above the final deny rule in `/etc/squid/squid.conf`,
    and restart it. Clients use port 3128; don't expose it to the internet.

- id: irc-server
  questions:
    - How do I run my own IRC server?
    - good ircd in the repos
    - irc daemon with ssl
    - nobody outside can connect to my ircd
  answer: >-
    Install `ngircd`, which is simple, or `inspircd`; both support TLS. For outside users, make it listen on
    all addresses, and open or forward port 6697, or 6667 without TLS.

- id: ldap-server
  questions:
    - How do I set up or troubleshoot OpenLDAP?
    - where is slapd.conf
    - central logins with ldap
    - getent doesn't show my ldap users
  answer: >-
    Install `slapd` and `ldap-utils`, and on a new server only, run `sudo dpkg-reconfigure slapd`, which
    replaces the existing directory. Settings live in `cn=config` rather than `slapd.conf`. Test with
    `ldapsearch -x`; clients use `sssd-ldap` for logins.

- id: active-directory
  questions:
    - How do I join Ubuntu to Active Directory?
    - log in with windows domain accounts
    - what replaced likewise-open
    - problem with ubuntu on our AD domain
  answer: >-
    Install `realmd`, `sssd-ad`, `sssd-tools` and `adcli`, then run `sudo realm -v join example.com`. The
    computer must use the domain's DNS server and have the right time.

- id: radio-server
  questions:
    - How do I run an internet radio stream?
    - shoutcast server on ubuntu
    - broadcast audio to listeners online
    - icecast setup
  answer: >-
    Install `icecast2` as the server, and feed it from `mixxx`, `darkice` or `liquidsoap`. Listeners connect
    to port 8000. Mixxx can also broadcast to Shoutcast servers.

- id: game-server
  questions:
    - How do I host a game server?
    - run a dedicated lan server for a game
    - minecraft server on my ubuntu box
    - friends can't join my game server
  answer: >-
    Run the game's dedicated server as an ordinary user, inside `tmux` or a systemd service, and open its
    port in the firewall and router. Steam games use `steamcmd`. Which game is it?

- id: own-cloud
  questions:
    - How do I host my own cloud storage?
    - install nextcloud
    - self-hosted dropbox alternative
    - owncloud on ubuntu server
  answer: >-
    Run `sudo snap install nextcloud`, then open the server's address in a browser to create the admin
    account. Set up HTTPS before exposing it to the internet.

- id: vcs-server
  questions:
    - How do I host my own Git or Subversion repository?
    - several people edit the same project on my server
    - use svn locally without a web host
    - private git server over ssh
  answer: >-
    Run `git init --bare project.git` on the server, and clone `user@server:project.git`. For Subversion,
    run `svnadmin create /path/repo` and check out `file:///path/repo`, then use `svn add` and `svn commit`.

- id: postfix-uninstall
  questions:
    - How do I uninstall Postfix?
    - remove a mail server
    - why is an MTA starting on my laptop
    - get rid of exim or sendmail
  answer: >-
    Run `sudo apt remove postfix`, or `exim4-base` for Exim, reading the list first. Such a mail transfer
    agent (MTA) often comes with another package, to deliver reports from cron and the like.

- id: mail-catch
  questions:
    - How do I catch outgoing mail locally for testing?
    - fake smtp server for development
    - stop my test site from sending real emails
    - keep all php mail on this box
  answer: >-
    Install `python3-aiosmtpd`, run `python3 -m aiosmtpd -n -l localhost:1025`, and point your program at
    that port; it prints each message and sends nothing. Mailpit does the same with a web inbox.

- id: smtp-test
  questions:
    - How do I test my mail server by hand?
    - smtp commands to type in telnet
    - send a test message to port 25
    - what comes after HELO
  answer: >-
    Install `swaks` and run `swaks --to you@example.com --server localhost`. By hand, the commands are `EHLO
    name`, `MAIL FROM:<address>`, `RCPT TO:<address>` and `DATA`, ending the message with a line holding one
    dot.

- id: cluster
  questions:
    - How do I join several computers into a cluster?
    - share the workload between ubuntu machines
    - is there something like openmosix today
    - combine old pcs into one big computer
  answer: >-
    Machines can share jobs, but won't act as one faster computer. Use Slurm or Open MPI for computation,
    `distcc` for compiling, Kubernetes for services, or Pacemaker for failover. What do you want to run?

- id: thin-clients
  questions:
    - How do I set up diskless or thin clients?
    - help with ltsp
    - ltsp-build-client fails
    - boot classroom computers from one server
  answer: >-
    Use LTSP, which boots clients over the network from one server: install `ltsp` and follow ltsp.org.
    Current versions use `ltsp image` in place of `ltsp-build-client`, so old guides no longer apply. Which
    step fails?

- id: wiki-server
  questions:
    - Which wiki software can I host myself?
    - easy wiki for a lamp server
    - install mediawiki or dokuwiki
    - set up an internal wiki for my team
  answer: >-
    DokuWiki is the easiest, as it needs only PHP and no database. MediaWiki, which runs Wikipedia, suits
    larger sites and is packaged as `mediawiki`.

- id: phone-server
  questions:
    - How do I run a phone system on Ubuntu?
    - set up an asterisk pbx
    - build a press 1 telephone menu on linux
    - host my own sip server with ivr
  answer: >-
    Install `asterisk`, connect it to a SIP provider, and write the menus and call routing in
    `/etc/asterisk/extensions.conf`. `sudo asterisk -rvvv` shows what each call does.

- id: snmp-setup
  questions:
    - How do I set up SNMP for monitoring?
    - do I need snmp or snmpd on each machine
    - cacti can't poll my ubuntu hosts
    - snmpwalk times out from another computer
  answer: >-
    Install `snmpd` on each monitored machine; `snmp` holds only the query tools. It listens on localhost by
    default, so set `agentaddress` and your access rules in `/etc/snmp/snmpd.conf`, then restart it.
