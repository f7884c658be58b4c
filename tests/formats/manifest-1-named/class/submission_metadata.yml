submission_1:
  :submitters:
  - :name: Sample ann
    :sid: ann
  :created_at: 2026-03-03 02:30:00.000000000 Z
submission_2:
  :submitters:
  - :name: Sample bob
    :sid: bob
  :created_at: 2026-03-03 15:00:00.000000000 Z
submission_3:
  :submitters:
  - :name: Sample cyd
    :sid: cyd
  :created_at: 2026-03-01 10:00:00.000000000 Z
submission_4:
  :submitters:
  - :name: Sample dee
    :sid: dee
  :created_at: 2026-03-01 10:00:00.000000000 Z
submission_5:
  :submitters:
  - :name: Sample eve
    :sid: eve
  :created_at: 2026-03-01 10:00:00.000000000 Z
