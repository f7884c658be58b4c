/* Keeps the constructors of a screened program from the loader. screening.c calls them anew in each run. */
SECTIONS {
    .constructors : {
        grade_constructors = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array))
        grade_end_of_constructors = .;
    }
} INSERT BEFORE .data;
