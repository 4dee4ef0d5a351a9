- id: nginx-install
  questions:
    - How do I install nginx?
    - set up a web server
    - host a website on my ubuntu machine
    - get nginx running
  answer: >-
    Run `sudo apt install nginx`, and `sudo ufw allow 'Nginx Full'` if the firewall is on. It serves the
    files in `/var/www/html`; test it with `curl http://localhost`.

- id: nginx-layout
  questions:
    - Where is the nginx configuration?
    - where is the nginx config
    - location of nginx.conf
    - which folder does nginx serve
    - edit the default nginx site
  answer: >-
    The main file is `/etc/nginx/nginx.conf`. Sites are in `/etc/nginx/sites-available/`, starting with
    `default`, which serves `/var/www/html`. After editing, run `sudo nginx -t && sudo systemctl reload
    nginx`.

- id: nginx-control
  questions:
    - How do I start, stop or restart nginx?
    - stop nginx
    - check whether nginx is running
    - keep nginx from starting at boot
  answer: >-
    Run `sudo systemctl restart nginx`, or use `start`, `stop` or `status`. `sudo systemctl disable nginx`
    stops it starting at boot, and `enable` undoes that.

- id: nginx-site
  questions:
    - How do I add a site to nginx?
    - nginx server block
    - host several domains with nginx
  answer: >-
    Create `/etc/nginx/sites-available/example` containing `server { listen 80; server_name example.com;
    root /var/www/example; }`. Enable it with `sudo ln -s /etc/nginx/sites-available/example
    /etc/nginx/sites-enabled/`, then run `sudo nginx -t && sudo systemctl reload nginx`.

- id: nginx-reload
  questions:
    - How do I test and reload the nginx configuration?
    - nginx won't start after I edited the config
    - "nginx: configuration file test failed"
    - apply nginx changes without downtime
  answer: >-
    Run `sudo nginx -t`, which names the file and line of any mistake. When it passes, run `sudo systemctl
    reload nginx`.

- id: nginx-proxy
  questions:
    - How do I set up nginx as a reverse proxy?
    - proxy_pass example
    - serve my node app on port 80
    - put a domain in front of a local port
  answer: >-
    In the site's `server` block, add `location / { proxy_pass http://127.0.0.1:3000; proxy_set_header Host
    $host; }`. Then run `sudo nginx -t && sudo systemctl reload nginx`.

- id: nginx-502
  questions:
    - nginx shows 502 Bad Gateway
    - connect() failed while connecting to upstream
    - nginx can't reach my app
    - bad gateway after upgrading php
  answer: >-
    The app behind nginx is down or at another address; `sudo tail /var/log/nginx/error.log` shows what was
    tried. Start the app, or correct `proxy_pass` or the PHP version in `fastcgi_pass`.

- id: nginx-504
  questions:
    - nginx shows 504 Gateway Time-out
    - "upstream timed out (110: Connection timed out) while reading response header"
    - raise the nginx proxy timeout
    - long requests fail after 60 seconds behind nginx
  answer: >-
    The app behind nginx took too long, so check its log first. If it needs longer, add `proxy_read_timeout
    300s;` to its `location` block, or `fastcgi_read_timeout 300s;` for PHP, and reload nginx.

- id: nginx-websocket
  questions:
    - How do I proxy WebSockets through nginx?
    - websocket connection fails behind nginx
    - nginx upgrade header
    - socket.io gives 400 through my reverse proxy
  answer: >-
    Beside `proxy_pass`, add `proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection "upgrade";`. Then run `sudo nginx -t && sudo systemctl reload nginx`.

- id: web-upload-size
  questions:
    - 413 Request Entity Too Large
    - raise the upload limit on my website
    - uploaded file exceeds upload_max_filesize
    - can't upload big files through nginx
  answer: >-
    In nginx, add `client_max_body_size 100M;` to the `server` block and reload. For PHP, also raise
    `upload_max_filesize` and `post_max_size` in `php.ini`, and restart PHP-FPM or Apache.

- id: web-403
  questions:
    - Why does my website show 403 Forbidden?
    - apache says You don't have permission to access this resource
    - web server can't read my files
    - nginx directory index is forbidden
  answer: >-
    Check that the folder has an `index.html` and that `www-data` can reach it, using `namei -l
    /var/www/html/index.html`. Folders need mode 755 and files 644; home folders are closed to the web
    server.

- id: web-root-permissions
  questions:
    - How do I get write access to /var/www?
    - can't edit files in /var/www/html
    - who should own my website's files
    - what is www-data
    - can't save or delete files in /var/www
    - several developers need to edit the web root
  answer: >-
    Run `sudo chown -R $USER:www-data /var/www/html`. The web server runs as `www-data`; give it write
    access only to folders that need it, such as uploads.

- id: web-logs
  questions:
    - Where are the Apache and nginx logs?
    - web server error log
    - my site gives 500 Internal Server Error
    - see who visited my website
  answer: >-
    The web server's logs are `access.log` and `error.log` in `/var/log/nginx/` or `/var/log/apache2/`. Run
    `sudo tail -f` on the error log while you reload the page.

- id: apache-install
  questions:
    - How do I install Apache?
    - httpd package on ubuntu
    - where does apache keep its web pages
    - get apache2 up and running
  answer: >-
    Run `sudo apt install apache2`, then open `http://localhost`. Pages go in `/var/www/html`, and settings
    are in `/etc/apache2/`.

- id: apache-vhost
  questions:
    - How do I create an Apache virtual host?
    - a2ensite
    - change apache's document root
    - serve a second domain from apache
  answer: >-
    Copy `000-default.conf` to `example.conf` in `/etc/apache2/sites-available/`, and set `ServerName` and
    `DocumentRoot`. Then run `sudo a2ensite example`, `sudo apache2ctl configtest` and `sudo systemctl
    reload apache2`.

- id: apache-rewrite
  questions:
    - How do I enable mod_rewrite?
    - .htaccess is ignored
    - Invalid command 'RewriteEngine'
    - turn on an apache module
  answer: >-
    Run `sudo a2enmod rewrite && sudo systemctl restart apache2`. For `.htaccess` files to work, also set
    `AllowOverride All` in the site's `<Directory>` block.

- id: apache-servername
  questions:
    - Could not reliably determine the server's fully qualified domain name
    - AH00558 warning
    - apache complains about ServerName on restart
    - set ServerName globally
  answer: >-
    Apache's ServerName warning is harmless. To silence it, add `ServerName localhost` to
    `/etc/apache2/apache2.conf` and run `sudo systemctl reload apache2`.

- id: lamp
  questions:
    - How do I install a LAMP stack?
    - apache, mysql and php together
    - what do I need to host wordpress
    - local php web development server
  answer: >-
    Run `sudo apt install apache2 mysql-server php libapache2-mod-php php-mysql`. Put your site in
    `/var/www/html` and open `http://localhost`.

- id: php-install
  questions:
    - How do I install PHP and its extensions?
    - php curl or mbstring extension is missing
    - which php version does ubuntu have
  answer: >-
    Run `sudo apt install php-cli`, plus extensions such as `php-curl`, `php-mbstring` and `php-xml`. 22.04
    has PHP 8.1 and 24.04 has 8.3. Each `php.ini` is under `/etc/php/`.

- id: php-composer
  questions:
    - How do I install Composer?
    - "composer: command not found"
    - install a php project's dependencies
    - "vendor/autoload.php: Failed to open stream"
  answer: >-
    Run `sudo apt install composer`, then `composer install` in the project's folder, without sudo. If it
    reports a missing extension such as `ext-xml`, install the matching package, here `php-xml`.

- id: php-not-running
  questions:
    - Why does my browser download PHP files instead of running them?
    - php source code shows as plain text
    - make nginx run php
    - set up php-fpm
  answer: >-
    For Apache, run `sudo apt install libapache2-mod-php`. For nginx, install `php-fpm`, uncomment the PHP
    `location` block in the default site, point `fastcgi_pass` at the socket in `/run/php/`, and reload.

- id: certbot
  questions:
    - How do I get a free HTTPS certificate?
    - let's encrypt setup
    - enable ssl on my website
    - install certbot
  answer: >-
    Run `sudo apt install python3-certbot-nginx`, then `sudo certbot --nginx -d example.com`; for Apache,
    replace `nginx` with `apache` in both. The domain must point at this server, with ports 80 and 443 open.

- id: certbot-challenge
  questions:
    - Certbot failed to authenticate some domains
    - Some challenges have failed
    - Timeout during connect (likely firewall problem)
    - let's encrypt can't verify my domain
  answer: >-
    Let's Encrypt must reach this server on port 80. Check that the domain's A record, and any AAAA record,
    point here, and that ufw and your router or cloud firewall allow port 80. Repeated failures are
    rate-limited, so test with `sudo certbot certonly --dry-run`.

- id: certbot-renew
  questions:
    - How do I renew a Let's Encrypt certificate?
    - certbot auto renewal
    - my site's https certificate expired
    - test certbot renew
  answer: >-
    Run `sudo certbot renew`. A timer normally does this for you; test it with `sudo certbot renew
    --dry-run`, and see expiry dates with `sudo certbot certificates`.

- id: mysql-install
  questions:
    - How do I install MySQL?
    - set up mariadb
    - I need a mysql database server
    - secure a new mysql install
  answer: >-
    Run `sudo apt install mysql-server`, or `mariadb-server` for MariaDB, then open its prompt with `sudo
    mysql`. `sudo mysql_secure_installation` tightens the defaults.

- id: mysql-root
  questions:
    - "ERROR 1698 (28000): Access denied for user 'root'@'localhost'"
    - what is the default mysql root password
    - can't log in to mysql as root
    - mysql never asked me to set a password
    - how do I log in to mysql as root
    - what's the root password for mysql
    - mysql root login
    - what is the default mysql password
  answer: >-
    Run `sudo mysql`: on Ubuntu, MySQL's root account signs in through sudo rather than a password. Create a
    separate database user for your applications.

- id: mysql-root-password
  questions:
    - How do I give MySQL's root account a password?
    - make mysql -u root -p work without sudo
    - switch mysql root from auth_socket to a password
    - SET PASSWORD has no significance for user 'root'@'localhost'
  answer: >-
    In `sudo mysql`, run `ALTER USER 'root'@'localhost' IDENTIFIED WITH caching_sha2_password BY
    'your-password';`, choosing your own. From then on, log in with `mysql -u root -p`, as plain `sudo
    mysql` stops working. This is for MySQL, not MariaDB.

- id: mysql-password-policy
  questions:
    - "ERROR 1819 (HY000): Your password does not satisfy the current policy requirements"
    - mysql says my new password is too weak
    - mysql validate_password rules
    - what password does mysql accept
  answer: >-
    By default MySQL's validator wants at least eight characters, with upper and lower case, a digit and a
    symbol. `SHOW VARIABLES LIKE 'validate_password%';` shows the rules in force.

- id: mysql-create
  questions:
    - How do I create a MySQL database and user?
    - grant privileges in mysql
    - add a mysql account for my app
    - new mariadb database
  answer: >-
    In `sudo mysql`, run `CREATE DATABASE app; CREATE USER 'app'@'localhost' IDENTIFIED BY 'your-password';
    GRANT ALL ON app.* TO 'app'@'localhost';`. Choose your own names and password, and test with `mysql -u
    app -p app`.

- id: mysql-password
  questions:
    - How do I change a MySQL user's password?
    - forgot my database user's password
    - "ERROR 1045 (28000): Access denied for user (using password: YES)"
    - reset a mariadb account password
  answer: >-
    In `sudo mysql`, run `ALTER USER 'app'@'localhost' IDENTIFIED BY 'new-password';`, then update your
    application's settings.

- id: mysql-dump
  questions:
    - How do I back up and restore a MySQL database?
    - mysqldump example
    - import a .sql file into mysql
    - export a mariadb database
  answer: >-
    `sudo mysqldump app > app.sql` makes a backup, and `sudo mysql app < app.sql` restores it, overwriting
    the tables already in that database.

- id: mysql-socket
  questions:
    - "ERROR 2002 (HY000): Can't connect to local MySQL server through socket"
    - mysqld.sock is missing
    - mysql won't start
    - mysql server seems to be down
  answer: >-
    The server isn't running; run `sudo systemctl start mysql`. If that fails, read `sudo tail
    /var/log/mysql/error.log` and check for a full disk with `df -h`.

- id: mysql-remote
  questions:
    - How do I allow remote connections to MySQL?
    - mysql bind-address
    - Host is not allowed to connect to this MySQL server
    - reach port 3306 from another machine
  answer: >-
    Set `bind-address = 0.0.0.0` in `/etc/mysql/mysql.conf.d/mysqld.cnf` and restart `mysql`. Create a user
    for the client's address, such as `'app'@'192.168.1.20'`, and open port 3306 to that address only.

- id: postgres-install
  questions:
    - How do I install PostgreSQL?
    - set up postgres
    - open the psql prompt for the first time
    - default postgres password
  answer: >-
    Run `sudo apt install postgresql`, then `sudo -u postgres psql`; there is no default password. `\l`
    lists databases and `\q` quits.

- id: postgres-basics
  questions:
    - How do I list databases and tables in psql?
    - basic psql commands
    - switch database in postgres
    - quit psql
    - list postgres users
  answer: >-
    Open it with `sudo -u postgres psql`. `\l` lists databases, `\c NAME` connects to one, `\dt` lists its
    tables and `\du` the users. `\q` quits.

- id: postgres-config
  questions:
    - Where are PostgreSQL's configuration files?
    - location of pg_hba.conf
    - where is postgresql.conf
    - restart postgres after changing its settings
  answer: >-
    `postgresql.conf` and `pg_hba.conf` are in `/etc/postgresql/VERSION/main/`, where the version is 14 on
    22.04 and 16 on 24.04. Apply changes with `sudo systemctl restart postgresql`.

- id: postgres-create
  questions:
    - How do I create a PostgreSQL user and database?
    - "psql: FATAL: role does not exist"
    - createdb for my app
    - add a postgres role with a password
  answer: >-
    Run `sudo -u postgres createuser -P app`, then `sudo -u postgres createdb -O app app`. Connect with
    `psql -h localhost -U app app`.

- id: postgres-peer
  questions:
    - "FATAL: Peer authentication failed for user"
    - psql won't let me use a password
    - can't log in as postgres locally
  answer: >-
    Add `-h localhost` to log in with a password, as in `psql -h localhost -U app`; without it, your Linux
    name must match the role. Set a password with `\password app` in `sudo -u postgres psql`.

- id: postgres-password
  questions:
    - How do I set or reset a PostgreSQL password?
    - change the postgres user's password
    - "FATAL: password authentication failed for user \"postgres\""
    - forgot my postgres password
  answer: >-
    Run `sudo -u postgres psql`, which needs no database password, then `\password postgres`, or another
    role's name. Test it with `psql -h localhost -U postgres`.

- id: postgres-schema-denied
  questions:
    - "ERROR: permission denied for schema public"
    - my postgres user can't create tables
    - grant privileges in postgres
    - migrations fail with permission denied on postgresql 16
  answer: >-
    Since PostgreSQL 15, ordinary users can't create tables in `public` unless they own the database. Run
    `sudo -u postgres psql DATABASE`, then `GRANT ALL ON SCHEMA public TO name;` with your user's name.

- id: postgres-dump
  questions:
    - How do I back up and restore a PostgreSQL database?
    - pg_dump example
    - load a sql dump into postgres
    - move a postgres database to another server
  answer: >-
    Back up with `sudo -u postgres pg_dump app > app.sql`. Restore into a new, empty database with `sudo -u
    postgres psql newdb < app.sql`.

- id: postgres-remote
  questions:
    - How do I allow remote connections to PostgreSQL?
    - no pg_hba.conf entry for host
    - postgres listen_addresses
    - reach port 5432 from another machine
  answer: >-
    In `/etc/postgresql/VERSION/main/`, set `listen_addresses = '*'` in `postgresql.conf` and add `host all
    all 192.168.1.0/24 scram-sha-256` to `pg_hba.conf`. Restart `postgresql`, and open port 5432 to that
    network only.

- id: postgres-remote-block
  questions:
    - How do I block remote connections to PostgreSQL?
    - make postgres listen on localhost only again
    - close port 5432 to the internet
    - disable network access to postgres
  answer: >-
    Set `listen_addresses = 'localhost'` in `/etc/postgresql/VERSION/main/postgresql.conf` and run `sudo
    systemctl restart postgresql`. Also remove any firewall rule that you added for port 5432.

- id: redis-install
  questions:
    - How do I install Redis?
    - set up redis-server
    - check that redis is running
    - Could not connect to Redis at 127.0.0.1:6379
  answer: >-
    Run `sudo apt install redis-server` and `sudo systemctl enable --now redis-server`. `redis-cli ping`
    should answer PONG.

- id: sqlite
  questions:
    - How do I open an SQLite database?
    - sqlite3 command line
    - look inside a .db file
    - list tables in sqlite
  answer: >-
    Install `sqlite3` and run `sqlite3 file.db`. `.tables` lists the tables and `.quit` leaves.
    `sqlitebrowser` is a graphical alternative.

- id: mail-send
  questions:
    - How do I send email from the command line?
    - let my server send mail
    - install postfix
    - "mail: command not found"
  answer: >-
    Install `mailutils`, which sets up Postfix, then run `echo 'Hello' | mail -s 'Subject'
    user@example.com`. Many providers block port 25, so you may need a relay; check `/var/log/mail.log`.

- id: cockpit
  questions:
    - Is there a web interface for managing my server?
    - install cockpit
    - webmin alternative
    - administer ubuntu server from a browser
    - alternative to webmin
  answer: >-
    Run `sudo apt install cockpit`, open `https://your-server:9090` and log in with your Ubuntu account.

- id: apache-trouble
  questions:
    - Can someone help me with Apache?
    - apache2 won't start
    - my website suddenly stopped working
    - Job for apache2.service failed
  answer: >-
    Run `sudo apache2ctl configtest`, then `sudo tail /var/log/apache2/error.log`; one of them usually names
    the cause. What do they say, and what does the browser show?

- id: apache-restart
  questions:
    - How do I start, stop or restart Apache?
    - reload apache2 after editing the config
    - httpd service not found
    - where is apachectl
  answer: >-
    Run `sudo systemctl restart apache2`, or use `start`, `stop`, `reload` or `status`. On Ubuntu it is
    called `apache2` rather than `httpd`, and it starts at boot once installed.

- id: apache-layout
  questions:
    - Where are Apache's configuration files and web root?
    - there's no httpd.conf
    - where do I put my html and php files
    - which folder does localhost serve
  answer: >-
    Pages go in `/var/www/html`. The main file is `/etc/apache2/apache2.conf`, sites are in
    `/etc/apache2/sites-available/`, and the program is `/usr/sbin/apache2`.

- id: apache-docroot
  questions:
    - How do I change Apache's document root?
    - serve a site from somewhere other than /var/www
    - point apache at another directory
    - client denied by server configuration
  answer: >-
    Change `DocumentRoot` in `/etc/apache2/sites-available/000-default.conf`, add a `<Directory>` block for
    that path containing `Require all granted`, and reload `apache2`. `www-data` must be able to read it.

- id: apache-alias
  questions:
    - How do I serve a folder outside the web root?
    - symlink in /var/www gives forbidden
    - link to a file on another drive from my web page
    - apache Alias directive
  answer: >-
    Add `Alias /files /srv/files` to the site, with a `<Directory /srv/files>` block containing `Require all
    granted`. A symbolic link also works, if `www-data` can enter every folder on the way.

- id: apache-port
  questions:
    - How do I run Apache on a different port?
    - second website on port 8080
    - change apache's listen port
    - make apache listen only on localhost
  answer: >-
    Change or add `Listen 8080` in `/etc/apache2/ports.conf`, use `<VirtualHost *:8080>` in the site's file,
    and restart `apache2`. `Listen 127.0.0.1:80` keeps it local.

- id: apache-bind
  questions:
    - Why does my web server say Address already in use?
    - "make_sock: could not bind to address 0.0.0.0:80"
    - nginx bind() to port 80 failed
    - localhost still answers after I stop apache
  answer: >-
    Another program holds the port; `sudo ss -tlpn 'sport = :80'` names it, with the port from your error in
    place of 80. Stop that one or change the port. If the message says permission denied, start the service
    with sudo.

- id: apache-wrong-site
  questions:
    - Why does my virtual host show the default page?
    - still getting the It works page
    - all my domains go to the same site
    - list the sites apache is serving
  answer: >-
    Run `sudo apache2ctl -S` to list the active sites. Yours needs a `.conf` name, `sudo a2ensite`,
    `<VirtualHost *:80>` and a matching `ServerName`; otherwise the first site answers. `NameVirtualHost` is
    no longer needed.

- id: apache-modules
  questions:
    - How do I install and enable an Apache module?
    - list loaded apache modules
    - Invalid command, perhaps misspelled or defined by a module not included
    - apache fails on a .load file in mods-enabled
  answer: >-
    Run `sudo a2enmod NAME` and restart `apache2`; `a2dismod` turns off a broken one, and `sudo apache2ctl
    -M` lists them. Extra modules are in `libapache2-mod-*` packages.

- id: apache-user
  questions:
    - Which user does Apache run as?
    - "chown: invalid user: apache"
    - php can't write to my upload folder
  answer: >-
    Apache, nginx and PHP run as `www-data` on Ubuntu. Give it only the folders that it must write to, as in
    `sudo chown -R www-data: /var/www/html/uploads`.

- id: apache-userdir
  questions:
    - How do I serve a site from my home folder?
    - enable public_html
    - localhost/~user gives 403
    - php doesn't run in userdir
  answer: >-
    Run `sudo a2enmod userdir`, restart `apache2`, create `~/public_html` and run `chmod o+x ~`. For PHP,
    comment out the userdir block in the PHP `.conf` file in `/etc/apache2/mods-available/`.

- id: apache-password
  questions:
    - How do I password-protect a web folder?
    - set up htpasswd
    - basic auth in apache
    - require a login for part of my site
  answer: >-
    Run `sudo htpasswd -c /etc/apache2/.htpasswd alice`, dropping `-c` for later users as it overwrites the
    file. In the `<Directory>` block, add `AuthType Basic`, `AuthName Private`, `AuthUserFile
    /etc/apache2/.htpasswd` and `Require valid-user`.

- id: apache-ssl
  questions:
    - How do I enable HTTPS in Apache with my own certificate?
    - install a purchased ssl cert
    - SSL_ERROR_RX_RECORD_TOO_LONG on my site
    - turn on mod_ssl
  answer: >-
    Run `sudo a2enmod ssl` and `sudo a2ensite default-ssl`, set `SSLCertificateFile` and
    `SSLCertificateKeyFile` in `default-ssl.conf`, and restart `apache2`. `certbot` does it all with a free
    certificate.

- id: web-redirect
  questions:
    - How do I redirect HTTP to HTTPS or to another domain?
    - force https in apache
    - 301 redirect in nginx
    - send www to the bare domain
  answer: >-
    In Apache's port 80 virtual host, add `Redirect permanent / https://example.com/`. In nginx's port 80
    `server` block, use `return 301 https://example.com$request_uri;`. Then reload.

- id: apache-proxy
  questions:
    - How do I use Apache as a reverse proxy?
    - put my node app behind apache
    - ProxyPass example
    - forward a subdomain to tomcat
  answer: >-
    Run `sudo a2enmod proxy_http`, add `ProxyPass / http://127.0.0.1:3000/` and a matching
    `ProxyPassReverse` line to the virtual host, and restart `apache2`.

- id: apache-hide-version
  questions:
    - How do I hide Apache's version?
    - ServerTokens Prod has no effect
    - remove the server signature from error pages
    - stop the web server revealing its version
  answer: >-
    Set `ServerTokens Prod` and `ServerSignature Off` in `/etc/apache2/conf-available/security.conf`, which
    is read late and overrides most earlier settings, then reload. In nginx, use `server_tokens off;`.

- id: web-listing
  questions:
    - How do I turn directory listings on or off?
    - my site shows Index of /
    - make index.php the default page
  answer: >-
    In Apache, use `Options -Indexes` or `+Indexes`, and `DirectoryIndex index.php` for the default page. In
    nginx, use `autoindex on;` and `index index.php index.html;`.

- id: apache-cgi
  questions:
    - How do I run CGI scripts in Apache?
    - perl script in cgi-bin is shown as text
    - Premature end of script headers
    - where is cgi-bin
  answer: >-
    Run `sudo a2enmod cgi`, restart `apache2`, and put executable scripts in `/usr/lib/cgi-bin`. Each must
    print a `Content-Type` header and a blank line first; `/var/log/apache2/error.log` explains failures.

- id: apache-reset
  questions:
    - How do I reinstall Apache with its default configuration?
    - I deleted /etc/apache2 and reinstalling doesn't restore it
    - apache2.conf is missing
    - reset all apache settings to the defaults
  answer: >-
    Copy anything that you need first, as this deletes Apache's settings: run `sudo apt purge apache2`, then
    `sudo apt install apache2`. A plain reinstall doesn't bring back missing configuration files.

- id: lamp-remove
  questions:
    - How do I completely uninstall LAMP?
    - wipe my lamp stack and start over
    - remove apache, mysql and php together
    - purge the whole lamp stack
  answer: >-
    Purging deletes their settings and can delete databases, so back up first. Run `sudo apt purge
    'apache2*' 'php*' 'mysql-server*'`, reading the list before you agree, then `sudo apt autoremove`.

- id: web-404
  questions:
    - Why does my web server say 404 Not Found?
    - The requested URL was not found on this server
    - file is in /var/www but apache can't find it
    - only the front page of my site loads
  answer: >-
    Check that the file is under the site's root, `/var/www/html` by default, with the same capitals. If
    only the home page works, enable `rewrite` and `AllowOverride All`. `sudo apache2ctl -S` shows which
    site answers.

- id: web-500
  questions:
    - Why do I get 500 Internal Server Error or a blank PHP page?
    - white screen on my php site
    - show php errors
    - where is the php error log
  answer: >-
    Run `sudo tail /var/log/apache2/error.log`, or nginx's, right after loading the page. Typical causes are
    a PHP error, a missing extension or a bad `.htaccess`. While developing, set `display_errors = On` in
    `php.ini`.

- id: web-choose
  questions:
    - Which web server should I use?
    - apache or nginx
    - I want to host a website on my ubuntu machine
    - lightweight http server for testing
  answer: >-
    Install `apache2` for PHP applications and `.htaccess` support, or `nginx` for static sites and
    proxying; both serve `/var/www/html`. For a quick test, run `php -S localhost:8000`.

- id: web-local-domain
  questions:
    - How do I use a made-up domain for a local site?
    - mysite.test should open my local vhost
    - my .dev address doesn't load locally
    - test a virtual host without dns
  answer: >-
    Add `127.0.0.1 mysite.test` to `/etc/hosts` and use that name as the `ServerName`. Avoid `.dev`, for
    which browsers insist on HTTPS.

- id: web-stats
  questions:
    - How do I see traffic statistics for my web server?
    - analyse apache access logs
    - who is visiting my site
    - awstats alternative
  answer: >-
    Install `goaccess` and run `sudo goaccess /var/log/apache2/access.log --log-format=COMBINED`. For total
    bandwidth over time, use `vnstat`.

- id: nginx-trouble
  questions:
    - Can someone help me with nginx?
    - nginx won't start
    - still seeing Welcome to nginx
    - my nginx site isn't served
  answer: >-
    Run `sudo nginx -t` and read `/var/log/nginx/error.log`. Check that your site is linked in
    `/etc/nginx/sites-enabled/` with the right `server_name`. What error do you get?

- id: xampp
  questions:
    - Should I use XAMPP on Ubuntu?
    - wamp equivalent for linux
    - lampp won't start
    - all-in-one apache php mysql package
  answer: >-
    Ubuntu's own packages are easier to keep updated: run `sudo apt install lamp-server^`. If you keep
    XAMPP, it lives in `/opt/lampp`, and clashes with a running `apache2` or `mysql`.

- id: php-ini
  questions:
    - my php.ini changes have no effect
    - raise the php memory limit
    - configure php on the server
    - where is php.ini
    - which php.ini is being used
  answer: >-
    PHP's settings are in `/etc/php/VERSION/apache2/php.ini`, with separate copies under `fpm` and `cli`.
    Edit the one in use, which `phpinfo()` shows, then restart Apache or PHP-FPM.

- id: php-versions
  questions:
    - How do I install or switch to another PHP version?
    - need an older php for a legacy site
    - run php 7.4 alongside 8
    - downgrade php
  answer: >-
    Each release ships one version; others come from the third-party `ppa:ondrej/php`, or a Docker image.
    Switch with `sudo update-alternatives --config php`, and for Apache with `a2dismod` and `a2enmod`.

- id: php-missing-extension
  questions:
    - Why does PHP say an extension is missing?
    - Call to undefined function mysql_connect
    - the mysqli extension is missing
    - PDO could not find driver
  answer: >-
    Install it, as in `sudo apt install php-mysql` or `php-gd`, and restart Apache or PHP-FPM; `php -m`
    lists them. The old `mysql_*` functions and mcrypt have been removed from PHP.

- id: php-short-tags
  questions:
    - Why does my PHP source show as text?
    - <? tags aren't executed
    - phpinfo page prints the code
    - php file opened in the browser doesn't run
  answer: >-
    Start the code with `<?php` rather than `<?`, and open it through `http://localhost/`, not as a file. If
    it still shows, install `libapache2-mod-php` and restart `apache2`.

- id: phpmyadmin
  questions:
    - How do I install and open phpMyAdmin?
    - localhost/phpmyadmin gives 404
    - installed phpmyadmin but can't find it
    - add phpmyadmin to the apache config
  answer: >-
    Install `phpmyadmin`, pressing Space to tick apache2 when asked, then open
    `http://localhost/phpmyadmin`. For a 404, run `sudo dpkg-reconfigure phpmyadmin` and tick it. Log in
    with a MySQL user other than root.

- id: web-app-install
  questions:
    - How do I install WordPress or Drupal?
    - set up a cms on my ubuntu server
    - run joomla or mediawiki locally
    - install a php web application
  answer: >-
    Install a LAMP stack, create a database and user, unpack the application under `/var/www/html`, and open
    it in a browser to run its installer. Which application is it, and where does it stop?

- id: mysql-trouble
  questions:
    - Can someone help me with MySQL?
    - mysql-server fails to install
    - mariadb service keeps failing
  answer: >-
    Read `sudo tail -n 30 /var/log/mysql/error.log` and `systemctl status mysql`, and check for a full disk
    with `df -h`. What is the error, and was another MySQL or MariaDB version installed before?

- id: mysql-basics
  questions:
    - How do I start and use MySQL after installing it?
    - get to the mysql prompt
    - show my databases and tables
    - restart the mysql server
  answer: >-
    MySQL starts by itself; `sudo mysql` opens its prompt, where `SHOW DATABASES;`, `USE name;` and `SHOW
    TABLES;` look around and `exit` leaves. Restart it with `sudo systemctl restart mysql`.

- id: mysql-forgot-root
  questions:
    - How do I reset a forgotten MySQL root password?
    - lost the mysql admin password
    - locked out of my database server
  answer: >-
    Try `sudo mysql`, which needs none by default. Otherwise get in with `sudo mysql
    --defaults-file=/etc/mysql/debian.cnf`, and run `ALTER USER 'root'@'localhost' IDENTIFIED BY
    'new-password';`.

- id: mysql-1045
  questions:
    - Why does MySQL deny access to my user?
    - "ERROR 1045 (28000) using password: YES"
    - created a mysql account but it can't log in
  answer: >-
    MySQL matches both name and host, so `'app'@'localhost'` differs from `'app'@'%'`. In `sudo mysql`,
    check `SELECT user, host FROM mysql.user;`, then reset the password or create the missing account.

- id: mysql-1064
  questions:
    - What does MySQL error 1064 mean?
    - You have an error in your SQL syntax
    - GRANT with IDENTIFIED BY fails
    - mysql prompt just shows an arrow
  answer: >-
    The mistake is just where the quoted text begins. End statements with `;`, and don't type shell commands
    at the `mysql>` prompt. MySQL 8 needs `CREATE USER` before `GRANT`. What was the statement?

- id: mysql-files
  questions:
    - Where does MySQL keep its settings and data?
    - location of my.cnf
    - move the mysql data directory
    - where are the database files stored
  answer: >-
    Settings are in `/etc/mysql/mysql.conf.d/mysqld.cnf`, and data in `/var/lib/mysql`. To move the data,
    stop MySQL, copy it with `rsync -a`, set `datadir`, and allow the new path in its AppArmor profile.

- id: mysql-reinstall
  questions:
    - How do I remove MySQL and start afresh?
    - reinstalled mysql but the old password remains
    - uninstall mysqld completely
    - clean install of the mysql server
  answer: >-
    Purging MySQL can delete every database, so dump them first. Run `sudo apt purge 'mysql-server*'`, move
    `/var/lib/mysql` aside if it remains, then install `mysql-server` again.

- id: mysql-auth-protocol
  questions:
    - Why can't my old client log in to MySQL?
    - Client does not support authentication protocol requested by server
    - caching_sha2_password cannot be loaded
    - authentication method unknown to the client
  answer: >-
    The client library is too old, so update it. As a stopgap on MySQL 8.0, run `ALTER USER
    'app'@'localhost' IDENTIFIED WITH mysql_native_password BY 'password';`.

- id: mysql-locks
  questions:
    - How do I see what is blocking or slowing MySQL?
    - Lock wait timeout exceeded
    - mysqld uses all my cpu
    - mysql Too many connections
  answer: >-
    Run `SHOW FULL PROCESSLIST;` in `sudo mysql` to find long queries or idle transactions; `KILL ID;` ends
    one and discards its uncommitted changes.

- id: database-gui
  questions:
    - Is there a graphical database client?
    - gui for mysql on ubuntu
    - something like sqlyog or heidisql
    - tool to run queries against postgres
  answer: >-
    DBeaver, from `sudo snap install dbeaver-ce --classic`, works with most databases. MySQL Workbench and
    pgAdmin come from their makers' sites, and `phpmyadmin` runs in a browser.

- id: database-choose
  questions:
    - Which database server should I use on Ubuntu?
    - can I run microsoft sql server on linux
    - mysql or mariadb or postgresql
    - I need an sql database for a project
  answer: >-
    `postgresql`, `mysql-server` and `mariadb-server` are all in the repositories; choose what your
    application supports, or `sqlite3` for a single file. SQL Server 2017 and later comes from Microsoft's
    own repository.

- id: postgres-trouble
  questions:
    - Can someone help me with PostgreSQL?
    - psql could not connect to server
    - where is postgres installed
    - postgresql isn't running
  answer: >-
    Run `pg_lsclusters`, which shows each version's status, port, data folder and log file. Settings are in
    `/etc/postgresql/`, and `sudo -u postgres psql` logs in as the administrator. What is the error?

- id: mongodb-install
  questions:
    - How do I install MongoDB?
    - mongodb has no installation candidate
    - mongod on ubuntu
    - mongo package missing from apt
  answer: >-
    It isn't in the 22.04 or 24.04 repositories, so add MongoDB's own by following mongodb.com and install
    `mongodb-org`. Start it with `sudo systemctl enable --now mongod`.

- id: tomcat-install
  questions:
    - How do I install Tomcat?
    - deploy a war file
    - where is the tomcat webapps folder
    - java servlet server on ubuntu
  answer: >-
    Install `tomcat9` on 22.04 or `tomcat10` on 24.04, then open `http://localhost:8080`. Copy `.war` files
    to `/var/lib/tomcat10/webapps/`, using your version's number.

- id: nginx-uninstall
  questions:
    - How do I uninstall nginx?
    - remove nginx completely
    - purge nginx and its config
    - I don't want the nginx web server any more
  answer: >-
    Run `sudo apt remove nginx nginx-common`, then `sudo apt autoremove`. Using `purge` instead also deletes
    its settings in `/etc/nginx`. Your own pages in `/var/www` stay.

- id: apache-uninstall
  questions:
    - How do I uninstall Apache?
    - remove apache2
    - get rid of the apache web server
    - purge apache but keep mysql
  answer: >-
    Run `sudo apt remove apache2`, then `sudo apt autoremove`. Using `purge` instead also deletes its
    settings in `/etc/apache2`, so back up any sites and configuration that you want.

- id: php-uninstall
  questions:
    - How do I uninstall PHP?
    - remove an old php version
    - uninstall php and its extensions
    - purge php-fpm
  answer: >-
    List it with `apt list --installed 'php*'`, then remove one version with `sudo apt remove 'php8.3*'`,
    using your number. Read apt's list first, and stop the web server serving your PHP files, or it may show
    their source.

- id: postgres-uninstall
  questions:
    - How do I uninstall PostgreSQL?
    - remove postgres completely
    - purge postgresql and start afresh
    - get rid of the psql server
  answer: >-
    Purging can delete every database, so first run `sudo -u postgres pg_dumpall > all.sql`. `sudo apt
    remove 'postgresql*'` keeps the data in `/var/lib/postgresql`; use `purge` for a fresh start.

- id: redis-uninstall
  questions:
    - How do I uninstall Redis?
    - remove redis-server
    - get rid of redis on port 6379
    - purge redis
  answer: >-
    Run `sudo apt remove redis-server`, then `sudo apt autoremove`. Using `purge` instead deletes its
    settings and can delete the data in `/var/lib/redis`.

- id: mongodb-uninstall
  questions:
    - How do I uninstall MongoDB?
    - remove mongodb-org
    - get rid of mongod
    - purge mongo from my server
  answer: >-
    Run `sudo systemctl disable --now mongod` and `sudo apt remove 'mongodb-org*'`, then take its file out
    of `/etc/apt/sources.list.d/`. The databases stay in `/var/lib/mongodb`.

- id: tomcat-uninstall
  questions:
    - How do I uninstall Tomcat?
    - remove tomcat9 or tomcat10
    - get rid of tomcat on port 8080
    - purge apache tomcat
  answer: >-
    Run `sudo apt remove tomcat10`, or `tomcat9` on 22.04, then `sudo apt autoremove`. Copy out any
    applications that you want from its `webapps` folder under `/var/lib` first.

- id: phpmyadmin-uninstall
  questions:
    - How do I uninstall phpMyAdmin?
    - remove phpmyadmin
    - disable the phpmyadmin page
    - get rid of phpmyadmin but keep my databases
  answer: >-
    Run `sudo apt remove phpmyadmin`. The question about dropping a database means only its own settings
    database. To just take it offline, run `sudo a2disconf phpmyadmin` and reload `apache2`.

- id: nginx-site-remove
  questions:
    - How do I remove a site from nginx?
    - disable an nginx server block
    - turn off the default nginx site
    - take a link out of sites-enabled
  answer: >-
    `sudo unlink /etc/nginx/sites-enabled/example` deletes that entry, so check with `ls -l` that it is only
    a link to `sites-available`, and copy it there if not. Then run `sudo nginx -t && sudo systemctl reload
    nginx`.

- id: apache-vhost-remove
  questions:
    - How do I delete an Apache virtual host?
    - disable a site in apache
    - undo a2ensite
    - turn off 000-default
  answer: >-
    Run `sudo a2dissite example && sudo systemctl reload apache2`. Its file stays in
    `/etc/apache2/sites-available/`, and its pages are untouched.

- id: apache-module-disable
  questions:
    - How do I disable an Apache module?
    - disable mod_rewrite
    - undo a2enmod
    - turn off mod_ssl or mod_php
  answer: >-
    Run `sudo a2dismod rewrite` with the module's name, then `sudo apache2ctl configtest` and `sudo
    systemctl restart apache2`. Take out any directives that need it, including those in `.htaccess` files.

- id: certbot-delete
  questions:
    - How do I remove a Let's Encrypt certificate?
    - certbot delete an old domain
    - stop renewing a certificate I no longer use
    - undo certbot
  answer: >-
    `sudo certbot delete --cert-name example.com` deletes the certificate and its key, so first take it out
    of your web server's configuration. `sudo certbot certificates` lists the names.

- id: mysql-drop
  questions:
    - How do I delete a MySQL database and user?
    - drop a database in mariadb
    - undo create database in mysql
    - delete one mysql database
  answer: >-
    `DROP DATABASE NAME;` permanently deletes that database, so dump it first. Run it at the `sudo mysql`
    prompt, where `SHOW DATABASES;` lists the names. `DROP USER 'NAME'@'localhost';` removes its account.

- id: mysql-user-remove
  questions:
    - How do I remove a MySQL user but keep the data?
    - remove a mysql account
    - revoke privileges in mysql
    - list mysql users
  answer: >-
    In `sudo mysql`, `SELECT user, host FROM mysql.user;` lists the accounts. `DROP USER
    'NAME'@'localhost';` deletes one and leaves the databases. To only withdraw access, use `REVOKE ALL ON
    dbname.* FROM 'NAME'@'localhost';`, with your database's name.

- id: postgres-drop
  questions:
    - How do I delete a PostgreSQL user and database?
    - remove a role in postgresql
    - undo createdb and createuser
    - dropuser in postgres
  answer: >-
    `sudo -u postgres dropdb DATABASE` permanently deletes that database, so dump it first, or skip this to
    keep the data. `sudo -u postgres dropuser NAME` removes the user, provided that they own nothing.

- id: postgres-drop-database
  questions:
    - How do I delete one PostgreSQL database?
    - drop a postgres database
    - delete the database I created but keep postgres
    - dropdb
    - drop database says it is being accessed by other users
  answer: >-
    `sudo -u postgres dropdb NAME` permanently deletes that database, so first save it with `sudo -u
    postgres pg_dump NAME > backup.sql`. Close any programs connected to it. PostgreSQL and your other
    databases stay.

- id: mysql-remote-block
  questions:
    - How do I block remote connections to MySQL?
    - make mysql listen on localhost only again
    - close port 3306 to the internet
    - disable network access to my mysql server
  answer: >-
    Set `bind-address = 127.0.0.1` in `/etc/mysql/mysql.conf.d/mysqld.cnf` and run `sudo systemctl restart
    mysql`. Also remove any firewall rule that you added for port 3306.

- id: mysql-crashed-table
  questions:
    - Table is marked as crashed and should be repaired
    - repair a corrupt mysql table
    - myisam table broken after a power cut
    - how to use mysqlcheck
  answer: >-
    A repair can lose damaged rows, so first copy `/var/lib/mysql` with the server stopped. Start it again
    and run `sudo mysqlcheck --repair DATABASE TABLE`. This works for MyISAM tables; also check that the
    disk isn't full.

- id: web-benchmark
  questions:
    - How do I load test my website?
    - measure requests per second on my web server
    - is apache bench any good
    - time how long my page takes to load from a script
  answer: >-
    Install `apache2-utils` and run `ab -n 1000 -c 10 http://localhost/`, only against your own server;
    `siege` and `wrk` give more realistic loads. `curl -so /dev/null -w '%{time_total}\n' URL` times one
    request.

- id: web-run-command
  questions:
    - How do I show a command's output on a web page?
    - run a shell command from php
    - display server uptime on my site
    - shell_exec returns nothing under apache
  answer: >-
    In PHP, use `echo htmlspecialchars(shell_exec('/usr/bin/uptime'));`, giving the full path. It runs as
    `www-data`, so root-only commands fail. Never put a visitor's input into the command.
