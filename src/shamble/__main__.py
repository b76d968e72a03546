from shamble.cli import main

main()
