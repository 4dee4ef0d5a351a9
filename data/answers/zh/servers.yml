- id: nginx-install
  questions:
    - 怎么安装nginx
    - 搭个web服务器
    - 想在服务器上放个网站
    - nginx默认网页目录在哪
    - 部署静态页面
  answer: >-
    运行 `sudo apt install nginx`，开着防火墙的话再运行 `sudo ufw allow 'Nginx Full'`。网页放在 `/var/www/html`，可用 `curl http://localhost` 测试。

- id: mysql-install
  questions:
    - 怎么安装MySQL
    - 装MariaDB
    - 服务器上搭个数据库
    - mysql装完怎么初始化
    - 需要mysql8环境
  answer: >-
    运行 `sudo apt install mysql-server`（MariaDB 是 `mariadb-server`），再用 `sudo mysql` 进入。`sudo mysql_secure_installation` 可加固默认设置。

- id: mysql-root
  questions:
    - MySQL默认密码是什么
    - Access denied for user 'root'@'localhost'
    - mysql的root登不上
    - ERROR 1698 (28000)
    - 装mysql时没让我设密码
  answer: >-
    运行 `sudo mysql`：在 Ubuntu 上，MySQL 的 root 通过 sudo 登录，不用密码。请为应用另建数据库用户。

- id: redis-install
  questions:
    - 怎么安装Redis
    - 启动redis服务
    - "redis-cli: command not found"
    - 检查redis是否正常
    - 服务器上搭个redis缓存
  answer: >-
    运行 `sudo apt install redis-server` 和 `sudo systemctl enable --now redis-server`。`redis-cli ping` 应返回 PONG。

- id: nginx-layout
  questions:
    - nginx的配置文件在哪
    - nginx.conf的路径
    - sites-available是干什么的
    - nginx默认站点在哪个文件里改
    - apt装的nginx目录结构
  answer: >-
    主配置文件是 `/etc/nginx/nginx.conf`。站点配置在 `/etc/nginx/sites-available/` 里，最初只有 `default`，它对外提供 `/var/www/html` 的内容。修改后运行 `sudo nginx -t && sudo systemctl reload nginx`。

- id: nginx-site
  questions:
    - nginx怎么添加一个站点
    - 配置nginx虚拟主机
    - 一台nginx放多个网站
    - nginx绑定域名
    - server块怎么写
  answer: >-
    创建 `/etc/nginx/sites-available/example`，内容为 `server { listen 80; server_name example.com; root /var/www/example; }`。用 `sudo ln -s /etc/nginx/sites-available/example /etc/nginx/sites-enabled/` 启用，然后运行 `sudo nginx -t && sudo systemctl reload nginx`。

- id: nginx-reload
  questions:
    - nginx改完配置怎么生效
    - 检查nginx配置有没有写错
    - 重新加载nginx
    - nginx -t是干什么的
    - "nginx: configuration file test failed"
  answer: >-
    运行 `sudo nginx -t`，有错误时它会指出文件和行号。通过后运行 `sudo systemctl reload nginx`。

- id: nginx-proxy
  questions:
    - nginx怎么配置反向代理
    - 把请求转发到后端的3000端口
    - proxy_pass怎么写
    - 想用域名不带端口访问我的应用
    - nginx反代本地服务
  answer: >-
    在站点的 `server` 块里加上 `location / { proxy_pass http://127.0.0.1:3000; proxy_set_header Host $host; }`。然后运行 `sudo nginx -t && sudo systemctl reload nginx`。

- id: nginx-502
  questions:
    - nginx报502 Bad Gateway
    - 网站打开是502
    - "connect() failed (111: Connection refused) while connecting to upstream"
    - 反代之后提示网关错误
    - nginx连不上php-fpm
  answer: >-
    nginx 的后端应用没在运行，或者地址不对；`sudo tail /var/log/nginx/error.log` 会显示它尝试连接了什么。请启动应用，或改正 `proxy_pass`，或改正 `fastcgi_pass` 里的 PHP 版本。

- id: web-upload-size
  questions:
    - nginx上传文件大小限制怎么改
    - 413 Request Entity Too Large
    - 网站传大文件就失败
    - 调大PHP的上传上限
    - client_max_body_size写在哪
  answer: >-
    在 nginx 的 `server` 块里加上 `client_max_body_size 100M;` 并重新加载。用 PHP 的话，还要调大 `php.ini` 里的 `upload_max_filesize` 和 `post_max_size`，并重启 PHP-FPM 或 Apache。

- id: web-403
  questions:
    - 网站显示403 Forbidden
    - nginx报403
    - 网页放在home目录下访问被禁止
    - Apache说没有权限访问此资源
    - 部署完前端打开是403
  answer: >-
    确认目录里有 `index.html`，并用 `namei -l /var/www/html/index.html` 检查 `www-data` 能否访问到它。目录权限要是 755，文件是 644；Web 服务器进不了用户主目录。

- id: apache-install
  questions:
    - 怎么安装Apache
    - 装apache2
    - Ubuntu上没有httpd这个包
    - Apache的网页放在哪
    - 用Apache搭网站
  answer: >-
    运行 `sudo apt install apache2`，然后打开 `http://localhost`。网页放在 `/var/www/html`，设置在 `/etc/apache2/`。

- id: php-install
  questions:
    - 怎么安装PHP
    - 装php扩展
    - php：未找到命令
    - Ubuntu自带的PHP是什么版本
    - 搭个php运行环境
  answer: >-
    运行 `sudo apt install php-cli`，再装上 `php-curl`、`php-mbstring`、`php-xml` 等扩展。22.04 是 PHP 8.1，24.04 是 8.3。各个 `php.ini` 都在 `/etc/php/` 下。

- id: certbot
  questions:
    - 怎么申请免费的HTTPS证书
    - certbot怎么用
    - 给网站加上https
    - Let's Encrypt证书申请
    - nginx自动配置免费ssl
  answer: >-
    运行 `sudo apt install python3-certbot-nginx`，再运行 `sudo certbot --nginx -d example.com`；用 Apache 的话，把两条命令里的 `nginx` 都换成 `apache`。域名必须指向这台服务器，并开放 80 和 443 端口。

- id: mysql-create
  questions:
    - MySQL怎么创建数据库和用户
    - 给mysql用户授权
    - 建库建账号的SQL
    - 给项目单独开个数据库账号
    - mysql新增用户
  answer: >-
    在 `sudo mysql` 里运行 `CREATE DATABASE app; CREATE USER 'app'@'localhost' IDENTIFIED BY 'your-password'; GRANT ALL ON app.* TO 'app'@'localhost';`。名称和密码换成你自己的，再用 `mysql -u app -p app` 测试。

- id: mysql-dump
  questions:
    - 怎么备份MySQL数据库
    - 导入sql文件
    - mysqldump用法
    - 把数据库导出来
    - 从备份还原mysql
  answer: >-
    `sudo mysqldump app > app.sql` 用于备份，`sudo mysql app < app.sql` 用于恢复，恢复会覆盖该数据库里已有的表。

- id: mysql-socket
  questions:
    - 找不到mysqld.sock
    - "ERROR 2002 (HY000): Can't connect to local MySQL server through socket"
    - 本机连mysql报2002
    - MySQL服务没起来
    - 登录mysql提示socket错误
  answer: >-
    服务没有运行，请运行 `sudo systemctl start mysql`。如果失败，查看 `sudo tail /var/log/mysql/error.log`，并用 `df -h` 检查磁盘是否已满。

- id: mysql-remote
  questions:
    - MySQL怎么开启远程访问
    - Navicat连不上服务器的mysql
    - Host is not allowed to connect to this MySQL server
    - 3306只监听127.0.0.1
    - mysql的bind-address怎么改
  answer: >-
    在 `/etc/mysql/mysql.conf.d/mysqld.cnf` 里设置 `bind-address = 0.0.0.0` 并重启 `mysql`。为客户端的地址创建用户，如 `'app'@'192.168.1.20'`，并且只对该地址开放 3306 端口。

- id: mysql-forgot-root
  questions:
    - 忘记MySQL的root密码
    - 重置mysql密码
    - 数据库root密码想不起来了
    - 用debian.cnf登录mysql
    - 以前设的mysql管理员密码丢了
  answer: >-
    先试 `sudo mysql`，默认不需要密码。不行就用 `sudo mysql --defaults-file=/etc/mysql/debian.cnf` 进入，再运行 `ALTER USER 'root'@'localhost' IDENTIFIED BY 'new-password';`。

- id: postgres-install
  questions:
    - 怎么安装PostgreSQL
    - 装pg数据库
    - postgres的默认密码是什么
    - 装完怎么进psql
    - 搭个pgsql
  answer: >-
    运行 `sudo apt install postgresql`，再运行 `sudo -u postgres psql`；没有默认密码。`\l` 列出数据库，`\q` 退出。

- id: mongodb-install
  questions:
    - 怎么安装MongoDB
    - apt找不到mongodb
    - 装mongo数据库
    - mongodb没有可安装候选
    - 启动mongod服务
  answer: >-
    22.04 和 24.04 的软件源里没有它，请按 mongodb.com 的说明添加 MongoDB 官方源，再安装 `mongodb-org`。用 `sudo systemctl enable --now mongod` 启动。

- id: tomcat-install
  questions:
    - 怎么安装Tomcat
    - war包怎么部署
    - tomcat的webapps目录在哪
    - 24.04装哪个版本的tomcat
    - 搭个Java Web容器
  answer: >-
    22.04 安装 `tomcat9`，24.04 安装 `tomcat10`，然后打开 `http://localhost:8080`。把 `.war` 文件复制到 `/var/lib/tomcat10/webapps/`，其中的数字换成你的版本号。

- id: nginx-uninstall
  questions:
    - 怎么卸载nginx
    - 把nginx删干净
    - 不想用nginx了
    - 移除nginx和它的配置
    - 卸载nginx会删掉网站文件吗
  answer: >-
    运行 `sudo apt remove nginx nginx-common`，再运行 `sudo apt autoremove`；如果改用 `purge`，还会删除 `/etc/nginx` 里的设置。你放在 `/var/www` 里的网页会保留。

- id: mysql-reinstall
  questions:
    - 怎么彻底卸载MySQL
    - 重装mysql
    - mysql搞坏了想从头再来
    - 把MySQL删干净重新装
    - mysql卸载有残留导致装不上
  answer: >-
    彻底卸载 MySQL 可能删除所有数据库，请先导出备份。运行 `sudo apt purge 'mysql-server*'`，如果 `/var/lib/mysql` 还在就把它移到别处，然后重新安装 `mysql-server`。
