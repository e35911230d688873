seat-number = Platz { $number }
seat-opening = Platz { $number }
side-names = «{ $names }»
