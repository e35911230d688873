storage-full = Je account heeft zijn { $megabytes } MB op deze server opgebruikt. Verwijder iets, of vraag de beheerder van de server om meer.
storage-full-guest = Als gast kun je op deze server { $megabytes } MB opslaan, en die zijn op. Registreer je om meer te krijgen, of verwijder iets.
ledger-too-large = Het verloop van deze partij is te groot geworden om er nog iets aan toe te voegen.
club-too-many-players = Een club kan hoogstens { $most } spelers hebben.
club-too-many-members = Een club kan hoogstens { $most } leden hebben.
account-too-many-clubs = Een account kan bij hoogstens { $most } clubs horen.
