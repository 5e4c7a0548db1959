from solon.cli import main

raise SystemExit(main())
