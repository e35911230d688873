seat-number = la place { $number }
seat-opening = La place { $number }
side-names = « { $names } »
