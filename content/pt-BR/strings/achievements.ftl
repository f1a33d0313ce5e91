app-achievements = Conquistas
app-achievements-about = Suas medalhas, e os vãos entre elas
achievements-intro = Lustrando
achievements-tally = { $earned } de { $count }
achievements-worth = Efeito total no seu Valor: nenhum
achievements-all = Todas
achievements-earned = Obtidas
achievements-open = A fazer
achievements-new = Nova
achievements-steps = { $done } de { $count }
achievements-hidden = Sigilosa
achievements-hidden-detail = Você saberá quando tiver feito.
achievements-again = Nada aqui se perde para sempre: depois dos créditos, Capítulos repete qualquer dia.
achievements-none-earned = A vitrine está vazia
achievements-none-earned-detail = Já foi iluminada e espanada, por via das dúvidas.
achievements-none-open = Nada mais a fazer
achievements-none-open-detail = Agora você pode jogar sem motivo.

## Steam. Friends see these, so they give nothing away.

# Valve's name for this language.
steam-language = brazilian
presence-title = Na tela inicial
presence-test = Fazendo o Teste de Aptidão
presence-monday = Segunda
presence-tuesday = Terça
presence-wednesday = Quarta
presence-thursday = Quinta
presence-friday = Sexta
presence-sandbox = Nada pendente
stat-documents-read = Documentos lidos
stat-clippings = Parágrafos recortados
stat-coin-flips = Moedas lançadas
stat-days-reached = Dias alcançados
