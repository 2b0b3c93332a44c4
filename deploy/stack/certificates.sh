# shellcheck shell=bash disable=SC2154
# A development CA, and the certificate that it signs for this machine.

# certify NAME SUBJECT DAYS OPTION...: a new key in NAME-key.pem and its certificate in NAME.pem.
certify() {
    local file=$run_dir/$1 subject=$2 days=$3 output
    shift 3
    output=$(openssl req -config /dev/null -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days "$days" \
        -subj "/CN=$subject" -keyout "$file-key.pem" -out "$file.pem" "$@" 2>&1) || fail "OpenSSL failed: $output"
    chmod 644 "$file.pem"
}

lasts_a_month() { openssl x509 -in "$run_dir/$1.pem" -noout -checkend 2592000 &>/dev/null; }

make_certificates() {
    if ! lasts_a_month ca; then
        rm -f "$run_dir/server.pem"
        certify ca "Sealpost development CA" 3650 \
            -addext basicConstraints=critical,CA:TRUE,pathlen:0 -addext keyUsage=critical,keyCertSign
    fi
    local names=DNS:localhost,IP:127.0.0.1
    [[ $address == 127.0.0.1 ]] || names+=,IP:$address
    [[ $host == localhost || $host == "$address" ]] || names+=,DNS:$host
    if lasts_a_month server && [[ $(cat "$run_dir/server.names" 2>/dev/null) == "$names" ]]; then return; fi
    certify server "${host::64}" 397 -CA "$run_dir/ca.pem" -CAkey "$run_dir/ca-key.pem" \
        -addext basicConstraints=CA:FALSE -addext extendedKeyUsage=serverAuth -addext "subjectAltName=$names"
    echo "$names" >"$run_dir/server.names"
}
