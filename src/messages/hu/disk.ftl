### Miért nem olvasható vagy írható egy fájl. Mindegyik kettőspont után áll.

disk-fault-not-ordinary = ez nem közönséges fájl
disk-fault-leads-nowhere = nem létező mappába mutat: { $target }
disk-fault-read-only = írásvédett
disk-fault-half-written = { $reason }; a korábbi tartalmát itt találod: { $copy }
