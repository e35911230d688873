ledger-too-large = Het verloop van deze partij is te groot geworden om er nog iets aan toe te voegen.
club-too-many-players = Een club kan hoogstens { $most } spelers hebben.
club-too-many-members = Een club kan hoogstens { $most } leden hebben.
account-too-many-clubs = Een account kan bij hoogstens { $most } clubs horen.
