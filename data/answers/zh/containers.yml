- id: docker-install
  questions:
    - 怎么安装Docker
    - 装docker
    - "docker: command not found"
    - 想在服务器上跑容器
    - docker.io和docker-ce装哪个
  answer: >-
    运行 `sudo apt install docker.io`，再用 `sudo docker run hello-world` 测试。Docker 官方软件源里的版本较新，但两者不要混装。

- id: docker-group
  questions:
    - docker怎么免sudo
    - docker权限不够
    - permission denied while trying to connect to the Docker daemon socket
    - 把用户加入docker组
    - 普通用户用不了docker
  answer: >-
    运行 `sudo usermod -aG docker $USER`，然后注销并重新登录。该组成员实际上拥有 root 权限。

- id: docker-daemon
  questions:
    - docker启动失败
    - Cannot connect to the Docker daemon
    - docker服务没起来
    - 改了daemon.json后docker挂了
    - Is the docker daemon running
  answer: >-
    运行 `sudo systemctl enable --now docker`。失败就看 `sudo journalctl -u docker -e`；常见原因是 `/etc/docker/daemon.json` 写错了。

- id: docker-list
  questions:
    - 怎么查看运行中的容器
    - 列出docker镜像
    - docker ps用法
    - 停掉的容器在哪看
    - 机器上有哪些容器
  answer: >-
    `docker ps` 列出运行中的容器，`docker ps -a` 包括已停止的，`docker images` 列出镜像。

- id: docker-exec
  questions:
    - 怎么进入docker容器
    - docker exec用法
    - 在容器里执行命令
    - 想进容器里面看看
    - 容器里没有bash怎么进
  answer: >-
    运行 `docker exec -it web bash`，换成你的容器名；没有 bash 就用 `sh`。输入 `exit` 退出。
