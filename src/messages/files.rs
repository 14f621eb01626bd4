//! What is wrong with a file of any sort. Each follows the file's name.

messages! {
    too_large(mib) {
        pt: "o arquivo passa do limite de {mib} MiB",
        en: "the file is over the limit of {mib} MiB",
    }
    not_regular() {
        pt: "não é um arquivo comum; indique um arquivo",
        en: "not a regular file; name a file",
    }
    read_only() {
        pt: "não foi possível gravar: o arquivo é somente leitura",
        en: "cannot write: the file is read-only",
    }
    cannot_write(cause) {
        pt: "não foi possível gravar: {cause}",
        en: "cannot write: {cause}",
    }

    // What the operating system reports.

    not_found() {
        pt: "o arquivo ou a pasta não existe",
        en: "no such file or folder",
    }
    permission_denied() {
        pt: "permissão negada",
        en: "permission denied",
    }
    is_a_folder() {
        pt: "é uma pasta, não um arquivo",
        en: "it is a folder, not a file",
    }
    not_a_folder() {
        pt: "há um arquivo no lugar de uma pasta",
        en: "a file is where a folder should be",
    }
    disk_full() {
        pt: "o disco está cheio",
        en: "the disk is full",
    }
    disk_read_only() {
        pt: "o disco é somente leitura",
        en: "the disk is read-only",
    }
    invalid_name() {
        pt: "o nome não é válido",
        en: "the name is not valid",
    }
    other_error(text) {
        pt: "erro do sistema: {text}",
        en: "{text}",
    }
}
