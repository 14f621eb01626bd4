//! Why a submission was not run.

messages! {
    // Nothing in the submission can be marked.

    is_empty() {
        pt: "a entrega não tem nenhum arquivo",
        en: "the submission holds no file",
    }
    no_source(files) {
        pt: "não há código-fonte, só {files}",
        en: "there is no source code, only {files}",
    }
    online_text() {
        pt: "é um texto digitado no Moodle, e não um arquivo de código-fonte",
        en: "it is text that was typed into Moodle, and not a source file",
    }
    no_solver(words) {
        pt: "nenhum programa joga, e nenhum que mencione {words} pôde ser executado; --build e \
             `-- PROGRAMA` servem para outras linguagens",
        en: "no program plays, and none that mentions {words} could be run; --build and `-- \
             PROGRAM` cover other languages",
    }
    no_case_passed() {
        pt: "este exercício não foi encontrado: há vários programas, e nenhum passa em algum caso",
        en: "this exercise was not found: there are several programs, and none passes a case",
    }
    not_source_code(languages) {
        pt: "não é um arquivo de {languages}; ponha um programa já compilado depois de `--`",
        en: "not a file of {languages}; put a built program after `--`",
    }
    other_language(file, language) {
        pt: "{file} é um programa em {language}; para corrigi-lo, use --build e `-- PROGRAMA`",
        en: "{file} is a program in {language}; to mark it, use --build and `-- PROGRAM`",
    }
    ambiguous(programs) {
        pt: "mais de um programa joga, com resultados diferentes: {programs}; escolha com parte do \
             caminho, em --pick ou na coluna `pick` de --marks",
        en: "more than one program plays, with different results: {programs}; settle it with \
             a part of the path, in --pick or under `pick` in the file of --marks",
    }

    // The student's code is at fault.

    no_build() {
        pt: "não compila:",
        en: "does not compile:",
    }
    no_main() {
        pt: "não compila: não há função `main`",
        en: "does not compile: there is no `main`",
    }

    // The cause may lie elsewhere.

    missing_tool(language, tools) {
        pt: "esta máquina não tem como compilar e executar {language}: instale {tools}. Não é \
             erro do aluno",
        en: "this machine cannot build and run {language}: install {tools}. That is not the \
             student's mistake",
    }
    broken_tool(name, hint) {
        pt: "nesta máquina, as ferramentas de {name} falham até com um programa vazio{hint}. Não é \
             erro do aluno",
        en: "this machine's {name} tools fail even on an empty program{hint}. That is not the \
             student's mistake",
    }
    try_without_sandbox() {
        pt: " (talvez por causa do isolamento, que --no-sandbox desliga)",
        en: " (perhaps because they are confined, which --no-sandbox turns off)",
    }
    build_over_limit() {
        pt: "a compilação passou do limite de tempo, de memória ou de saída",
        en: "the build went past its limit of time, memory or output",
    }
    cases_refused(first) {
        pt: "um dos casos não pôde ser julgado: {first}",
        en: "one of the cases could not be judged: {first}",
    }
    other_archive(file) {
        pt: "{file} está em um formato que não abrimos; peça um .zip ou um .tar.gz",
        en: "{file} is an archive that we do not open; ask for a .zip or a .tar.gz",
    }
    bad_archive(cause) {
        pt: "não foi possível ler o arquivo compactado: {cause}",
        en: "the archive cannot be read: {cause}",
    }
    escapes(name) {
        pt: "arquivo compactado recusado: {name} sairia da pasta",
        en: "the archive is refused: {name} would escape its folder",
    }
    link(file) {
        pt: "{file} é um link, e links não são seguidos",
        en: "{file} is a link, and links are not followed",
    }
    nested_too_deep(most) {
        pt: "há mais de {most} arquivos compactados, um dentro do outro",
        en: "it has more than {most} archives, one within the other",
    }
    over_mib(most) {
        pt: "o conteúdo passa do limite de {most} MiB",
        en: "its contents are over the limit of {most} MiB",
    }
    over_files(most) {
        pt: "o conteúdo passa do limite de {most} arquivos",
        en: "its contents are over the limit of {most} files",
    }
    over_programs(most) {
        pt: "há mais de {most} programas que parecem ser deste exercício, e esse é o limite",
        en: "more than {most} of its programs seem to be for this exercise, which is the limit",
    }
    our_fault(message) {
        pt: "o tabuleiro falhou ao corrigir esta entrega ({message}). Não é erro do aluno",
        en: "tabuleiro failed while it marked this submission ({message}). That is not the \
             student's mistake",
    }
    old_tool(name, version, needed) {
        pt: "esta máquina tem o {name} {version}, e é preciso o {needed} ou mais novo. Isso não é \
             erro do aluno",
        en: "this machine has {name} {version}, and {needed} or newer is needed. That is not the \
             student's mistake",
    }
    no_temporary_folder(cause) {
        pt: "não dá para usar a pasta temporária {cause}; indique outra em TMPDIR",
        en: "cannot use the temporary folder {cause}; name another in TMPDIR",
    }
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux is asked"))]
    no_exec() {
        pt: "o disco está montado com `noexec`, e nenhum programa roda ali",
        en: "its disk is mounted with `noexec`, and no program runs there",
    }
    out_of_time() {
        pt: "sem nota: o tempo desta atividade do VPL acabou antes do fim da correção. O programa é \
             lento, ou o professor precisa aumentar o tempo máximo de execução",
        en: "no grade: this VPL activity's time ran out before the marking was done. The program is \
             slow, or the teacher must raise the maximum execution time",
    }
}
