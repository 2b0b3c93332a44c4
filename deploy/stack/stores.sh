# shellcheck shell=bash disable=SC2154
# The stack's own PostgreSQL and Redis.

# PostgreSQL refuses to run as root.
as_postgres=()
if ((EUID == 0)); then
    postgres_user=$(id -un postgres 2>/dev/null || echo nobody)
    as_postgres=(setpriv --reuid "$postgres_user" --regid "$(id -g "$postgres_user")" --clear-groups env --chdir /)
fi

# That of the version which made the data, else the newest.
postgres_bin_dir() {
    local version='*' initdb
    [[ ! -s $run_dir/postgres/data/PG_VERSION ]] || version=$(<"$run_dir/postgres/data/PG_VERSION")
    initdb=$(compgen -G "/usr/lib/postgresql/$version/bin/initdb" | sort -V | tail -n 1) || initdb=$(command -v initdb) ||
        fail "PostgreSQL's server is not installed (Debian's package: postgresql)."
    dirname "$(realpath "$initdb")"
}

# Where PostgreSQL's user cannot reach the stack's folder, as under /root, `postgres` is a link to one that it can.
make_postgres_home() {
    if ((EUID != 0)); then
        mkdir "$run_dir/postgres"
    elif chmod go+x "$run_dir" && "${as_postgres[@]}" test -x "$run_dir"; then
        install -d -m 700 -o "$postgres_user" "$run_dir/postgres"
    else
        ln -sfn "$(mktemp -d /var/lib/sealpost-postgres.XXXXXX)" "$run_dir/postgres"
        chown "$postgres_user" "$run_dir/postgres/"
    fi
}

# The cluster gets its name last, so that a start which was cut short leaves nothing half made.
create_cluster() {
    local home=$1 bin=$2
    rm -rf "$home/new"
    secret postgres | "${as_postgres[@]}" tee "$home/password" >/dev/null
    {
        "${as_postgres[@]}" "$bin/initdb" -D "$home/new" -U sealpost --pwfile "$home/password" -A scram-sha-256 \
            -E UTF8 --locale C && "${as_postgres[@]}" "$bin/postgres" --single -D "$home/new" postgres \
            <<<"CREATE DATABASE sealpost"
    } >>"$run_dir/postgres.log" 2>&1 || fail "PostgreSQL could not be set up: see $run_dir/postgres.log."
    rm "$home/password"
    mv "$home/new" "$home/data"
}

start_postgres() {
    local bin home port lock
    bin=$(postgres_bin_dir)
    [[ -d $run_dir/postgres ]] || make_postgres_home
    home=$(realpath "$run_dir/postgres") port=$(port_of postgres) lock=$home/data/postmaster.pid
    [[ -d $home/data ]] || create_cluster "$home" "$bin"
    # PostgreSQL takes a killed server that nobody has reaped for a live one.
    if [[ -s $lock && -z $(identity_of "$(head -n 1 "$lock")") ]]; then rm "$lock"; fi
    # A terse log leaves out the values that a refused statement held.
    local command=("$bin/postgres" -D "$home/data" -h 127.0.0.1 -p "$port" -k '' -c max_connections=300 -c log_error_verbosity=terse)
    ensure postgres "${command[*]}" "127.0.0.1:$port" detached "${as_postgres[@]}" "${command[@]}"
    await postgres "$bin/pg_isready" -q -h 127.0.0.1 -p "$port" -U sealpost
}

start_redis() {
    command -v redis-server >/dev/null || fail "Redis is not installed (Debian's package: redis-server)."
    local port
    port=$(port_of redis)
    printf 'bind 127.0.0.1\nport %s\nrequirepass %s\nsave ""\n' "$port" "$(secret redis)" >"$run_dir/redis.conf"
    ensure redis "$(<"$run_dir/redis.conf")" "127.0.0.1:$port" detached redis-server "$run_dir/redis.conf" --dir "$run_dir"
    await redis is_listening "127.0.0.1:$port"
}
