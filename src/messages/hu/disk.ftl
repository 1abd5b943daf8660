### Miért nem olvasható vagy írható egy fájl. Mindegyik kettőspont után áll.

disk-fault-not-ordinary = ez nem közönséges fájl
disk-fault-leads-nowhere = nem létező mappába mutat: { $target }
disk-fault-read-only = írásvédett
disk-fault-half-written = { $reason }; a korábbi tartalmát itt találod: { $copy }
disk-fault-system =
    { $kind ->
        [NotFound] nincs ilyen fájl vagy mappa
        [PermissionDenied] nincs hozzá jogosultságod
        [AlreadyExists] már van ilyen nevű fájl vagy mappa
        [IsADirectory] ez egy mappa
        [NotADirectory] az útvonal egyik része nem mappa
        [InvalidFilename] a neve túl hosszú vagy érvénytelen
        [ReadOnlyFilesystem] a meghajtó írásvédett
        [StorageFull] betelt a meghajtó
        [QuotaExceeded] elfogyott a tárhelyed
        [FileTooLarge] a fájl túl nagy
        [AddrInUse] ezt a portot már használja egy program
       *[other] { $words }
    }
